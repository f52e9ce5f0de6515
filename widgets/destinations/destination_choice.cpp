#include "widgets/destinations/destination_choice.h"

#include "widgets/destinations/destinations_dialog.h"

namespace rowmend {

DestinationChoice::DestinationChoice(const char* name, Workspace workspace, const QString& first)
    : m_workspace(std::move(workspace)), m_names(named(new QComboBox, name))
{
    auto* edit = pushButton("editDestinations", tr("Destinations…"));
    edit->setAutoDefault(false);
    m_names->setAccessibleName(tr("Destination"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_names->setMinimumContentsLength(12);
    QHBoxLayout* row = rowIn(this, {}, 8);
    row->addWidget(m_names, 1);
    row->addWidget(edit);
    setFocusProxy(m_names);
    choose(first);
    offerNames({builtInDestination.toString()});

    connect(m_names, &QComboBox::currentIndexChanged, this, &DestinationChoice::changed);
    connect(edit, &QPushButton::clicked, this, [this] {
        auto* dialog = new DestinationsDialog(m_workspace, chosen(), window());
        connect(dialog, &QDialog::accepted, this, &DestinationChoice::reload);
        connect(dialog, &QDialog::accepted, this, &DestinationChoice::changed);
        dialog->open();
    });
    connect(&m_reader, &JobRunner::failed, this,
            [this](const QString& why) { m_names->setToolTip(plainToolTip(why)); });
    reload();
}

QString DestinationChoice::chosen() const
{
    return m_names->currentText();
}

void DestinationChoice::choose(const QString& name)
{
    const QSignalBlocker quiet(m_names);
    if (m_names->findText(name) < 0)
        m_names->addItem(name);
    m_names->setCurrentIndex(m_names->findText(name));
}

void DestinationChoice::reload()
{
    m_reader.start([workspace = m_workspace](const Control&) { return loadDestinations(workspace); },
                   [this](const std::vector<Destination>& destinations) {
                       QStringList names;
                       std::ranges::transform(destinations, std::back_inserter(names), &Destination::name);
                       offerNames(names);
                   });
}

void DestinationChoice::offerNames(const QStringList& names)
{
    const QString name = chosen();
    const QSignalBlocker quiet(m_names);
    m_names->setToolTip({});
    m_names->clear();
    m_names->addItems(names);
    choose(name);
}

} // namespace rowmend
