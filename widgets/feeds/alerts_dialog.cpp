#include "widgets/feeds/alerts_dialog.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/secrets.h"

namespace rowmend {

AlertsDialog::AlertsDialog(Workspace workspace, QWidget* parent)
    : FormDialog("alertsDialog", tr("Alert settings"), parent), m_workspace(std::move(workspace)),
      m_to(lineEdit("alertTo", tr("Addresses, with commas between"))),
      m_password(lineEdit("alertPassword", tr("It will be kept in the system keychain"))),
      m_desktop(named(new QCheckBox(tr("Show a &notification on this desktop")), "alertDesktop")),
      m_status(new JobStatus("alertsStatus"))
{
    using namespace Qt::StringLiterals;
    auto* fields = new QWidget;
    QFormLayout* form = formIn(fields);
    m_password->setEchoMode(QLineEdit::Password);
    addField(*form, tr("E-mail &to"), m_to);
    addText(*form, "alertSmtp", tr("&Mail server"), u"smtp://mail.example.com:587"_s, &AlertSettings::smtp);
    addText(*form, "alertFrom", tr("&From"), u"rowmend@example.com"_s, &AlertSettings::from);
    addText(*form, "alertUser", tr("&User"), tr("If the server asks for one"), &AlertSettings::user);
    addField(*form, tr("&Password"), m_password);
    addText(*form, "alertPasswordVariable", tr("&Or password from"),
            tr("An environment variable, such as MAIL_PASSWORD"), &AlertSettings::passwordVariable);
    addText(*form, "alertCaFile", tr("&Certificate file"),
            tr("Only where the system does not trust the server"), &AlertSettings::caFile);
    addText(*form, "alertWebhook", tr("&Webhook address from"),
            tr("An environment variable, such as SLACK_WEBHOOK"), &AlertSettings::webhookVariable);
    addText(*form, "alertSnowflake", tr("E-mail through &Snowflake"),
            tr("The destination that is to send it"), &AlertSettings::snowflake);
    addText(*form, "alertIntegration", tr("Snowflake e-mail &integration"),
            tr("As your Snowflake administrator named it"), &AlertSettings::integration);
    form->addRow(QString(), m_desktop);
    QVBoxLayout* body = columnIn(nullptr, {}, 10);
    body->addWidget(paragraph("muted", tr("Each alert goes once in every way that you fill in. Passwords and "
                                          "webhook addresses are never written to a file.")));
    body->addWidget(fields);
    body->addStretch();
    body->addWidget(m_status);
    auto* trial = pushButton("testAlerts", tr("Send &a test"));
    QPushButton* cancel = rejectButton("cancelAlerts", tr("Cancel"));
    auto* save = pushButton("saveAlerts", tr("Save"));
    layOut(tr("Where alerts go"), body, {trial, cancel, save}, 1, {46, 42});

    connect(m_status, &JobStatus::busyChanged, this, [=, this] {
        for (QWidget* control : QWidgetList{fields, trial, save})
            control->setEnabled(m_isRead && !m_status->isBusy());
    });
    connect(trial, &QPushButton::clicked, this, &AlertsDialog::test);
    connect(save, &QPushButton::clicked, this, [this] {
        m_status->start(
            tr("Saving…"),
            [chosen = settings(), stored = m_hasStoredPassword,
             workspace = m_workspace](const Control& control) {
                requireValid(chosen, "[alerts]");
                if (chosen.usesKeychain ? !chosen.typedPassword.empty() : stored)
                    storeSecret(mailSecretName.toString(), chosen.typedPassword, workspace, control);
                saveAlertSettings(workspace, chosen);
            },
            [this] { accept(); });
    });
    m_status->start(
        {}, [workspace = m_workspace](const Control&) { return loadAlertSettings(workspace); },
        [this](const AlertSettings& stored) { showSettings(stored); });
}

void AlertsDialog::addText(QFormLayout& form, const char* name, const QString& title, const QString& hint,
                           std::string AlertSettings::* setting)
{
    m_texts.emplace_back(addTextField(form, name, title, hint), setting);
}

void AlertsDialog::showSettings(const AlertSettings& settings)
{
    m_isRead = true;
    for (const auto& [edit, setting] : m_texts)
        edit->setText(toQt(settings.*setting));
    m_to->setText(toQt(settings.to).join(u", "));
    m_desktop->setChecked(settings.desktop);
    m_hasStoredPassword = settings.usesKeychain;
    if (m_hasStoredPassword)
        m_password->setPlaceholderText(tr("In the system keychain. Type here to change it."));
}

AlertSettings AlertsDialog::settings() const
{
    AlertSettings chosen{.desktop = m_desktop->isChecked()};
    for (const auto& [edit, setting] : m_texts)
        chosen.*setting = edit->text().trimmed().toStdString();
    for (const QString& address :
         m_to->text().replace(u',', u' ').replace(u';', u' ').split(u' ', Qt::SkipEmptyParts))
        chosen.to.push_back(address.toStdString());
    chosen.typedPassword = m_password->text().toStdString();
    chosen.usesKeychain = !chosen.typedPassword.empty() || (m_hasStoredPassword && !chosen.user.empty());
    return chosen;
}

void AlertsDialog::test()
{
    m_status->start(
        tr("Sending…"),
        [chosen = settings(), workspace = m_workspace](const Control& control) {
            return tryRoutes(chosen, workspace, control);
        },
        [this](const std::vector<RouteTrial>& trials) {
            QStringList sentences;
            std::ranges::transform(trials, std::back_inserter(sentences), trialText);
            const bool allWent = std::ranges::all_of(trials, &QString::isEmpty, &RouteTrial::failure);
            m_status->say(trials.empty() ? Badge{tr("Fill in at least one way first."), Tone::Warning}
                                         : Badge{sentences.join(u' '), allWent ? Tone::Good : Tone::Bad});
        });
}

} // namespace rowmend
