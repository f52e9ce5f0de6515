#include "widgets/destinations/destination_fields.h"

#include "engine/base/qt/qt_text.h"
#include "widgets/forms/push_choices.h"

namespace rowmend {

LoadingFields::LoadingFields(QFormLayout& form, QObject* parent)
    : QObject(parent), m_form(form), m_method(named(new QComboBox, "loadWay"))
{
    offer(*m_method, tr("COPY, at once"), LoadMethod::Copy, LoadMethod::Copy);
    offer(*m_method, tr("Snowpipe"), LoadMethod::Pipe, LoadMethod::Copy);
    offer(*m_method, tr("Snowpipe Streaming"), LoadMethod::Stream, LoadMethod::Copy);
    addField(form, tr("Load &by"), m_method);
    connect(m_method, &QComboBox::currentIndexChanged, this, &LoadingFields::changed);
    m_pipe = addText("pipeOfDestination", tr("Pipe"), {});
    m_channel = addText("channelPrefix", tr("Channel names"), tr("They start with ROWMEND"));
    m_keyFile = addText("restKeyFile", tr("REST key file"), {});
    m_account = addText("restAccount", tr("REST account"), QStringLiteral("myorg-myaccount"));
    m_user = addText("restUser", tr("REST user"), {});
    m_passphrase =
        addText("restPassphrase", tr("Passphrase variable"), tr("Leave it empty to use the secret above"));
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

LoadMethod LoadingFields::method() const
{
    return chosenIn<LoadMethod>(*m_method);
}

void LoadingFields::show(const Destination& destination)
{
    m_method->setCurrentIndex(static_cast<int>(destination.load));
    for (const auto& [edit, text] : textsOf(destination))
        edit->setText(toQt(*text));
}

void LoadingFields::fill(Destination& destination) const
{
    destination.load = m_method->isHidden() ? LoadMethod::Copy : method();
    for (const auto& [edit, text] : textsOf(destination))
        *text = edit->isHidden() ? std::string() : edit->text().trimmed().toStdString();
}

void LoadingFields::showRows(bool isSnowflake)
{
    const bool streams = method() == LoadMethod::Stream;
    const bool hasKey = streams || !m_keyFile->text().isEmpty();
    m_pipe->setPlaceholderText(streams ? tr("The table’s default pipe")
                                       : QStringLiteral("DB.SCHEMA.{table}_PIPE"));
    m_keyFile->setPlaceholderText(streams ? QStringLiteral("~/.ssh/loader.p8")
                                          : tr("Only for a pipe that does not auto-ingest"));
    m_form.setRowVisible(m_method, isSnowflake);
    m_form.setRowVisible(m_pipe, isSnowflake && (method() != LoadMethod::Copy || !m_pipe->text().isEmpty()));
    m_form.setRowVisible(m_channel, isSnowflake && streams);
    m_form.setRowVisible(m_keyFile, isSnowflake && (method() != LoadMethod::Copy || hasKey));
    for (QLineEdit* edit : {m_account, m_user, m_passphrase, m_endpoint})
        m_form.setRowVisible(edit, isSnowflake && hasKey);
}

} // namespace rowmend
