#include "widgets/destinations/loading_fields.h"

#include "engine/workspace/qt_text.h"
#include "widgets/forms/form_parts.h"
#include "widgets/push/push_choices.h"

#include <QLineEdit>

namespace rowmend {

LoadingFields::LoadingFields(QFormLayout& form, QObject* parent)
    : QObject(parent), m_form(form), m_way(named(new QComboBox, "loadWay"))
{
    offer(*m_way, tr("COPY, at once"), LoadWay::Copy, LoadWay::Copy);
    offer(*m_way, tr("Snowpipe"), LoadWay::Pipe, LoadWay::Copy);
    offer(*m_way, tr("Snowpipe Streaming"), LoadWay::Stream, LoadWay::Copy);
    addField(form, tr("Load &by"), m_way);
    connect(m_way, &QComboBox::currentIndexChanged, this, &LoadingFields::changed);
    m_pipe = addText("pipeOfDestination", tr("Pipe"), {});
    m_channel = addText("channelPrefix", tr("Channel names"), tr("They start with ROWMEND"));
    m_keyFile = addText("restKeyFile", tr("REST key file"), {});
    m_account = addText("restAccount", tr("REST account"), QStringLiteral("myorg-myaccount"));
    m_user = addText("restUser", tr("REST user"), {});
    m_passphrase = addText("restPassphrase", tr("Passphrase variable"), tr("Without one, the secret above"));
    m_endpoint = addText("restEndpoint", tr("REST endpoint"), tr("Only for a private link: https://host"));
}

QLineEdit* LoadingFields::addText(const char* name, const QString& title, const QString& hint)
{
    QLineEdit* edit = addTextField(m_form, name, title, hint);
    connect(edit, &QLineEdit::textChanged, this, &LoadingFields::changed);
    return edit;
}

template <typename D>
auto LoadingFields::textsOf(D& destination) const
{
    return std::array{std::pair(m_pipe, &destination.pipe),
                      std::pair(m_channel, &destination.channel),
                      std::pair(m_keyFile, &destination.rest.keyFile),
                      std::pair(m_account, &destination.rest.account),
                      std::pair(m_user, &destination.rest.user),
                      std::pair(m_passphrase, &destination.rest.passphraseVariable),
                      std::pair(m_endpoint, &destination.rest.endpoint)};
}

LoadWay LoadingFields::way() const
{
    return chosenIn<LoadWay>(*m_way);
}

void LoadingFields::show(const Destination& destination)
{
    m_way->setCurrentIndex(static_cast<int>(destination.load));
    for (const auto& [edit, text] : textsOf(destination))
        edit->setText(toQt(*text));
}

void LoadingFields::fill(Destination& destination) const
{
    destination.load = m_way->isHidden() ? LoadWay::Copy : way();
    for (const auto& [edit, text] : textsOf(destination))
        *text = edit->isHidden() ? std::string() : edit->text().trimmed().toStdString();
}

void LoadingFields::showRows(bool isSnowflake)
{
    const bool streams = way() == LoadWay::Stream;
    const bool hasKey = streams || !m_keyFile->text().isEmpty();
    m_pipe->setPlaceholderText(streams ? tr("The table’s default pipe")
                                       : QStringLiteral("DB.SCHEMA.{table}_PIPE"));
    m_keyFile->setPlaceholderText(streams ? QStringLiteral("~/.ssh/loader.p8")
                                          : tr("Only for a pipe that does not auto-ingest"));
    m_form.setRowVisible(m_way, isSnowflake);
    m_form.setRowVisible(m_pipe, isSnowflake && (way() != LoadWay::Copy || !m_pipe->text().isEmpty()));
    m_form.setRowVisible(m_channel, isSnowflake && streams);
    m_form.setRowVisible(m_keyFile, isSnowflake && (way() != LoadWay::Copy || hasKey));
    for (QLineEdit* edit : {m_account, m_user, m_passphrase, m_endpoint})
        m_form.setRowVisible(edit, isSnowflake && hasKey);
}

} // namespace rowmend
