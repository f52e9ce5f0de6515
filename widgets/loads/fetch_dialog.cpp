#include "widgets/loads/loads_dialogs.h"

#include "engine/jobs/snowflake/foreign_rejects_job.h"
#include "widgets/forms/push_choices.h"

namespace rowmend {

FetchDialog::FetchDialog(const TableRef& place, const Workspace& workspace, QWidget* parent)
    : LoadsDialog("fetchDialog", tr("Fetch rejected rows"), place, workspace, parent),
      m_form(formIn(nullptr)), m_source(named(new QComboBox, "foreignSource")),
      m_queryId(lineEdit("foreignQuery", tr("From Snowflake’s query history"))),
      m_pipe(lineEdit("foreignPipe", QStringLiteral("DB.SCHEMA.PIPE"))),
      m_delimiter(lineEdit("foreignDelimiter", tr("Detected. Or type it, such as | or tab"))),
      m_fetch(pushButton("fetchNow", tr("Fetch")))
{
    using enum ForeignLoad::Source;
    offer(*m_source, tr("A COPY statement"), Copy, Copy);
    offer(*m_source, tr("A pipe"), Pipe, Copy);
    offer(*m_source, tr("The table’s error table"), ErrorTable, Copy);
    addField(*m_form, tr("&From"), m_source);
    addField(*m_form, tr("&Query id"), m_queryId);
    addField(*m_form, tr("&Pipe"), m_pipe);
    addField(*m_form, tr("&Delimiter"), m_delimiter);
    QVBoxLayout* content = columnIn(nullptr, {}, 10);
    content->addWidget(paragraph(
        "muted",
        tr("For a load that went on past its errors. Each row is added once, however often it is fetched.")));
    content->addLayout(m_form);
    content->addStretch();
    layOutAround(tr("Rows that another load into %1 left behind").arg(place.table), content, m_fetch,
                 {38, 21});

    connect(m_source, &QComboBox::currentIndexChanged, this, &FetchDialog::refresh);
    for (const QLineEdit* name : {m_queryId, m_pipe})
        connect(name, &QLineEdit::textChanged, this, &FetchDialog::refresh);
    connect(m_status, &JobStatus::busyChanged, this, &FetchDialog::refresh);
    connect(m_fetch, &QPushButton::clicked, this, &FetchDialog::fetch);
    refresh();
    m_source->setFocus();
}

void FetchDialog::refresh()
{
    using enum ForeignLoad::Source;
    const auto source = chosenIn<ForeignLoad::Source>(*m_source);
    m_form->setRowVisible(m_queryId, source == Copy);
    m_form->setRowVisible(m_pipe, source == Pipe);
    m_fetch->setEnabled(
        !m_status->isBusy() &&
        (source == ErrorTable || !(source == Copy ? m_queryId : m_pipe)->text().trimmed().isEmpty()));
}

void FetchDialog::fetch()
{
    const auto source = chosenIn<ForeignLoad::Source>(*m_source);
    const ForeignLoad load{source,
                           (source == ForeignLoad::Source::Copy ? m_queryId : m_pipe)->text().trimmed(),
                           charactersNamed(m_delimiter->text().toStdString())};
    m_status->start(
        tr("Fetching…"),
        [place = m_place, load, workspace = m_workspace](const Control& control) {
            return fetchForeignRejects(place, load, workspace, control);
        },
        [this](Count count) {
            m_status->say(count > 0 ? Badge{tr("Fetched %Ln new rejected row(s).", nullptr, pluralOf(count)),
                                            Tone::Good}
                                    : Badge{tr("There are no new rejected rows.")});
        });
}

} // namespace rowmend
