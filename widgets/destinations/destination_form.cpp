#include "widgets/destinations/destination_form.h"

#include "engine/base/qt/qt_text.h"
#include "widgets/destinations/destination_fields.h"
#include "widgets/forms/form_controls.h"
#include "widgets/forms/push_choices.h"

#include <QRegularExpressionValidator>

namespace rowmend {

using namespace Qt::StringLiterals;

DestinationForm::DestinationForm() : m_form(formIn(this)), m_name(addText("destinationName", tr("&Name")))
{
    addStageRows();
    addWarehouseRows();
    setFocusProxy(m_name);
    for (const QComboBox* box : {m_stageKind, m_secretPlace, m_provenance})
        connect(box, &QComboBox::currentIndexChanged, this, &DestinationForm::changed);
    connect(m_stage, &QLineEdit::textChanged, this, &DestinationForm::changed);
    connect(m_auditLog, &QCheckBox::toggled, this, &DestinationForm::changed);
    connect(m_connection, &ConnectionField::changed, this, &DestinationForm::changed);
    connect(this, &DestinationForm::changed, this, &DestinationForm::showRows);
}

QLineEdit* DestinationForm::addText(const char* name, const QString& title, const QString& hint)
{
    QLineEdit* edit = addTextField(*m_form, name, title, hint);
    connect(edit, &QLineEdit::textChanged, this, &DestinationForm::changed);
    return edit;
}

void DestinationForm::addStageRows()
{
    using enum StageKind;
    m_stageKind = named(new QComboBox, "stageKind");
    offer(*m_stageKind, tr("Folder"), Folder, Folder);
    offer(*m_stageKind, tr("S3, or a compatible store"), S3, Folder);
    offer(*m_stageKind, tr("Snowflake stage"), Snowflake, Folder);
    addField(*m_form, tr("Sta&ge"), m_stageKind);
    m_stage = named(new QLineEdit, "stageAddress");
    m_browse = pushButton("chooseStage", tr("Choose…"));
    m_browse->setAutoDefault(false);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Stage folder"), m_stage->text(),
                     [this](const QString& folder) { m_stage->setText(folder); });
    });
    addField(*m_form, tr("L&ocation"), sideBySide({m_stage, m_browse}));
    const QString fromAws = tr("From the AWS settings");
    m_region = addText("s3Region", tr("Region"), fromAws);
    m_endpoint =
        addText("s3Endpoint", tr("Endpoint"), tr("Only for other stores than AWS: https://host:port"));
    m_allowHttp = named(new QCheckBox(tr("Allow this endpoint although it is not encrypted")), "s3AllowHttp");
    connect(m_allowHttp, &QCheckBox::toggled, this, &DestinationForm::changed);
    m_form->addRow(QString(), m_allowHttp);
    m_profile = addText("s3Profile", tr("Profile"), fromAws);
    m_kmsKey = addText("s3KmsKey", tr("KMS key"), tr("Only where the bucket demands one"));
}

void DestinationForm::addWarehouseRows()
{
    using enum SecretPlace;
    m_connection = new ConnectionField(*m_form);
    m_connection->setParent(this);
    m_externalStage = addText("externalStage", tr("External stage"),
                              tr("Snowflake’s name for this location: @DB.SCHEMA.STAGE"));
    m_secretPlace = named(new QComboBox, "secretPlace");
    m_secretPlace->setToolTip(
        tr("The password, the token or the key’s passphrase. It is never written to a file."));
    offer(*m_secretPlace, tr("None is needed"), None, None);
    offer(*m_secretPlace, tr("From an environment variable"), Variable, None);
    offer(*m_secretPlace, tr("In the system keychain"), Keychain, None);
    offer(*m_secretPlace, tr("From a variable, or else the keychain"), VariableOrKeychain, None);
    addField(*m_form, tr("S&ecret"), m_secretPlace);
    m_variable =
        addText("secretVariable", tr("&Variable"), tr("An environment variable, such as DW_PASSWORD"));
    m_secret = addText("secretText", tr("For the &keychain"));
    m_secret->setEchoMode(QLineEdit::Password);
    m_loading = new LoadingFields(*m_form, this);
    connect(m_loading, &LoadingFields::changed, this, &DestinationForm::changed);
    m_provenance = named(new QComboBox, "provenance");
    offer(*m_provenance, tr("Add columns for the file, line and delivery"), Provenance::Columns,
          Provenance::Columns);
    offer(*m_provenance, tr("Add nothing: loads cannot be withdrawn"), Provenance::None, Provenance::Columns);
    addField(*m_form, tr("&Provenance"), m_provenance);
    m_keepDays = addText("keepDays", tr("Days to keep staged files"), tr("Forever"));
    m_keepDays->setToolTip(tr("After that many days, files that have loaded are deleted from the stage. The "
                              "record of their deliveries stays."));
    m_keepDays->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"([0-9]{0,4})"_s), this));
    m_auditLog = named(new QCheckBox(tr("S&hare the audit in the table pipeline_audit_log")), "auditLog");
    m_form->addRow(QString(), m_auditLog);
}

void DestinationForm::setDraft(const DestinationDraft& draft)
{
    const QSignalBlocker quiet(this);
    const Destination& from = draft.destination;
    m_storedName = draft.storedName;
    m_name->setText(from.name);
    for (const auto& [edit, text] : {std::pair(m_stage, &from.stage),
                                     {m_region, &from.s3.region},
                                     {m_endpoint, &from.s3.endpoint},
                                     {m_profile, &from.s3.profile},
                                     {m_kmsKey, &from.s3.kmsKey},
                                     {m_externalStage, &from.externalStage},
                                     {m_variable, &from.passwordVariable},
                                     {m_secret, &draft.secret}})
        edit->setText(toQt(*text));
    const StageKind remote = from.stage.starts_with('@') ? StageKind::Snowflake : StageKind::S3;
    m_stageKind->setCurrentIndex(
        from.stage.starts_with('@') || from.stage.starts_with("s3://") ? static_cast<int>(remote) : 0);
    m_connection->setText(from.odbc);
    m_secretPlace->setCurrentIndex(
        (from.passwordVariable.empty() ? 0 : static_cast<int>(SecretPlace::Variable)) +
        (from.usesKeychain ? static_cast<int>(SecretPlace::Keychain) : 0));
    m_allowHttp->setChecked(from.s3.allowsHttp);
    m_limits = from.limits;
    m_auditLog->setChecked(from.keepsAuditLog);
    m_keepDays->setText(from.keepDays ? QString::number(*from.keepDays) : QString());
    m_loading->show(from);
    showRows();
    m_provenance->setCurrentIndex(std::max(0, m_provenance->findData(static_cast<int>(from.provenance))));
}

DestinationDraft DestinationForm::draft() const
{
    const auto textOf = [](const QLineEdit* edit) {
        return edit->isHidden() ? std::string() : edit->text().trimmed().toStdString();
    };
    DestinationDraft draft{
        .destination = {.name = m_name->text().trimmed(),
                        .stage = textOf(m_stage),
                        .odbc = m_connection->text(),
                        .passwordVariable = textOf(m_variable),
                        .usesKeychain = !m_secret->isHidden(),
                        .s3 = {textOf(m_region), textOf(m_endpoint), textOf(m_profile), textOf(m_kmsKey),
                               !m_kmsKey->isHidden() && m_allowHttp->isChecked()},
                        .provenance = chosenIn<Provenance>(*m_provenance),
                        .keepsAuditLog = !m_auditLog->isHidden() && m_auditLog->isChecked(),
                        .externalStage = textOf(m_externalStage),
                        .limits = m_limits},
        .storedName = m_storedName,
        .secret = m_secret->isHidden() ? std::string() : m_secret->text().toStdString()};
    m_loading->fill(draft.destination);
    if (!textOf(m_keepDays).empty())
        draft.destination.keepDays = m_keepDays->text().toInt();
    return draft;
}

void DestinationForm::showRows()
{
    const auto kind = chosenIn<StageKind>(*m_stageKind);
    const auto place = chosenIn<SecretPlace>(*m_secretPlace);
    const bool loads = !m_connection->text().empty();
    const bool onS3 = kind == StageKind::S3;
    // A data source may be Snowflake although its name does not say so.
    const bool mayHaveExternalStage = onS3 && loads &&
                                      (m_connection->namesSnowflake() || m_connection->namesDataSource() ||
                                       !m_externalStage->text().isEmpty());
    const bool copies =
        kind == StageKind::Snowflake || (mayHaveExternalStage && !m_externalStage->text().isEmpty());
    const std::string endpoint = m_endpoint->text().trimmed().toStdString();
    const bool hasSecret = loads && !m_connection->logsInByBrowser();
    const std::array hints{u"/data/stage"_s, u"s3://bucket/prefix/"_s, u"@DB.SCHEMA.STAGE/path/"_s};
    const bool streams = m_loading->method() == LoadMethod::Stream;
    m_loading->showRows(loads && (copies || streams || m_connection->namesSnowflake()));
    m_stage->setPlaceholderText(streams ? tr("Streaming needs none")
                                        : hints.at(static_cast<std::size_t>(kind)));
    m_browse->setVisible(kind == StageKind::Folder);
    m_connection->showRows(copies || m_connection->namesSnowflake());
    m_secret->setPlaceholderText(!m_storedName.isEmpty() && m_storedName == m_name->text().trimmed()
                                     ? tr("Leave it empty to keep the stored one")
                                     : tr("Password, token or passphrase"));
    for (const auto& [field, shown] : std::initializer_list<std::pair<QWidget*, bool>>{
             {m_region, onS3},
             {m_endpoint, onS3},
             {m_profile, onS3},
             {m_kmsKey, onS3},
             {m_allowHttp, onS3 && (m_allowHttp->isChecked() ||
                                    (endpoint.starts_with("http://") && !isConfidential(endpoint)))},
             {m_externalStage, mayHaveExternalStage},
             {m_secretPlace, hasSecret},
             {m_variable,
              hasSecret && (place == SecretPlace::Variable || place == SecretPlace::VariableOrKeychain)},
             {m_secret, hasSecret && place >= SecretPlace::Keychain},
             {m_keepDays, loads},
             {m_auditLog, loads}})
        m_form->setRowVisible(field, shown);
    const QSignalBlocker quiet(m_provenance);
    if (const int metadata = m_provenance->findData(static_cast<int>(Provenance::Metadata));
        !copies || streams)
        m_provenance->removeItem(metadata);
    else if (metadata < 0)
        offer(*m_provenance, tr("Add Snowflake’s file name and load time"), Provenance::Metadata,
              Provenance::Columns);
}

} // namespace rowmend
