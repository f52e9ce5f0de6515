#include "widgets/destinations/destination_fields.h"

#include "engine/base/qt/qt_text.h"
#include "engine/warehouse/connection_string.h"
#include "engine/warehouse/odbc.h"

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

auto isPairOf(const QString& key)
{
    return [key](const QString& pair) {
        return pair.section(u'=', 0, 0).trimmed().compare(key, Qt::CaseInsensitive) == 0;
    };
}

// Appends "KEY=" for each of the space-separated keys that is missing.
void askForKeys(QStringList& pairs, const QString& keys)
{
    for (const QString& key : keys.split(u' ', Qt::SkipEmptyParts)) {
        if (std::ranges::none_of(pairs, isPairOf(key)))
            pairs += key + u'=';
    }
}

QString usualKeysOf(const QString& driver)
{
    if (driver.contains(u"snowflake", Qt::CaseInsensitive))
        return u"SERVER UID DATABASE SCHEMA WAREHOUSE ROLE"_s;
    return driver.contains(u"sqlite", Qt::CaseInsensitive) ? u"Database"_s : u"Server Port Database UID"_s;
}

QString sourcePair(const QString& key, const std::string& name)
{
    return key == u"DSN" ? u"DSN="_s + toQt(name) : u"Driver={%1}"_s.arg(toQt(name).replace(u"}"_s, u"}}"_s));
}

} // namespace

ConnectionField::ConnectionField(QFormLayout& form)
    : m_form(form), m_source(named(new QComboBox, "odbcSource")),
      m_login(named(new QComboBox, "snowflakeLogin")),
      m_text(codeView("odbcText", tr("ODBC connection string")))
{
    m_source->addItem(tr("None: only stage the files"), QString());
    m_source->setPlaceholderText(tr("As in the connection string"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_login->setPlaceholderText(m_source->placeholderText());
    m_login->addItem(tr("Key pair"), u"SNOWFLAKE_JWT"_s);
    m_login->addItem(tr("Access token"), u"PROGRAMMATIC_ACCESS_TOKEN"_s);
    m_login->addItem(tr("Browser (single sign-on)"), u"externalbrowser"_s);
    m_login->addItem(tr("Password with a second factor"), u"username_password_mfa"_s);
    m_login->addItem(tr("Password alone (trial accounts)"), u"snowflake"_s);
    m_text->setReadOnly(false);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setFixedHeight((3 * m_text->fontMetrics().lineSpacing()) + 14);
    m_text->setPlaceholderText(tr("Pick a driver or a data source above, or type KEY=value;KEY=value."));
    addField(form, tr("&Warehouse"), m_source);
    addField(form, tr("&Login"), m_login);
    addField(form, tr("&Connection"), m_text);

    connect(m_source, &QComboBox::activated, this, &ConnectionField::pickSource);
    connect(m_login, &QComboBox::activated, this, &ConnectionField::pickLogin);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ConnectionField::followText);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ConnectionField::changed);
    m_lister.start([](const Control&) { return std::pair(installedOdbcDrivers(), odbcDataSources()); },
                   [this](const auto& found) { offerSources(found.first, found.second); });
}

// Keys without a value are left out, because they would override the driver's defaults.
std::string ConnectionField::text() const
{
    QStringList pairs = connectionPairs(m_text->toPlainText());
    pairs.removeIf([](const QString& pair) { return pair.indexOf(u'=') == pair.size() - 1; });
    return pairs.join(u';').toStdString();
}

void ConnectionField::setText(const std::string& text)
{
    m_text->setPlainText(toQt(text));
}

bool ConnectionField::namesSnowflake() const
{
    auto values = parseConnectionString(text());
    return toQt(values["driver"] + values["dsn"] + values["server"])
        .contains(u"snowflake", Qt::CaseInsensitive);
}

bool ConnectionField::namesDataSource() const
{
    return parseConnectionString(text()).contains("dsn");
}

bool ConnectionField::logsInByBrowser() const
{
    return m_login->currentData() == u"externalbrowser"_s;
}

void ConnectionField::showRows(bool forSnowflake)
{
    m_form.setRowVisible(m_login, forSnowflake);
}

void ConnectionField::offerSources(const std::vector<std::string>& drivers,
                                   const std::vector<std::string>& dataSources)
{
    for (const std::string& driver : drivers)
        m_source->addItem(tr("Driver: %1").arg(toQt(driver)), sourcePair(u"Driver"_s, driver));
    for (const std::string& source : dataSources)
        m_source->addItem(tr("Data source: %1").arg(toQt(source)), sourcePair(u"DSN"_s, source));
    followText();
}

void ConnectionField::pickSource()
{
    const QString source = m_source->currentData().toString();
    QStringList pairs = connectionPairs(toQt(text()));
    pairs.removeIf(isPairOf(u"Driver"_s));
    pairs.removeIf(isPairOf(u"DSN"_s));
    pairs.prepend(source);
    if (isPairOf(u"Driver"_s)(source))
        askForKeys(pairs, usualKeysOf(source));
    // Snowflake no longer accepts a password alone.
    if (isPairOf(u"Driver"_s)(source) && source.contains(u"snowflake", Qt::CaseInsensitive) &&
        std::ranges::none_of(pairs, isPairOf(u"AUTHENTICATOR"_s))) {
        pairs += u"AUTHENTICATOR=SNOWFLAKE_JWT"_s;
        askForKeys(pairs, u"PRIV_KEY_FILE"_s);
    }
    write(source.isEmpty() ? QString() : pairs.join(u';'));
}

void ConnectionField::pickLogin()
{
    const QString login = m_login->currentData().toString();
    QStringList pairs = connectionPairs(m_text->toPlainText());
    pairs.removeIf(isPairOf(u"AUTHENTICATOR"_s));
    pairs += u"AUTHENTICATOR="_s + login;
    if (login == u"SNOWFLAKE_JWT")
        askForKeys(pairs, u"PRIV_KEY_FILE"_s);
    else
        pairs.removeIf(isPairOf(u"PRIV_KEY_FILE"_s));
    write(pairs.join(u';'));
}

// Unlike setPlainText(), this can be undone.
void ConnectionField::write(const QString& text)
{
    m_text->selectAll();
    m_text->insertPlainText(text);
}

void ConnectionField::followText()
{
    auto values = parseConnectionString(text());
    const bool byName = values.contains("dsn");
    const QString source =
        byName ? sourcePair(u"DSN"_s, values["dsn"]) : sourcePair(u"Driver"_s, values["driver"]);
    m_source->setCurrentIndex(
        text().empty() ? 0 : m_source->findData(source, Qt::UserRole, Qt::MatchFixedString));
    const QString login = toQt(values["authenticator"]);
    m_login->setCurrentIndex(m_login->findData(login.isEmpty() && !byName ? u"snowflake"_s : login,
                                               Qt::UserRole, Qt::MatchFixedString));
}

} // namespace rowmend
