#include "engine/jobs/alerts/alert_routes.h"

#include "engine/base/qt/http.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/errors.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/secrets.h"

#include <curl/curl.h>

namespace rowmend {
namespace {

bool isPlainMailText(const QString& text)
{
    return std::ranges::all_of(text, [](QChar c) { return (c >= u' ' && c <= u'~') || c == u'\n'; });
}

// Anything but plain ASCII is encoded, so that a file name cannot end the header or inject another.
std::string subjectHeader(const QString& subject)
{
    constexpr qsizetype longestPlain = 200;
    constexpr qsizetype charactersInAWord = 11; // Their 44 bytes at most fit an encoded word's 75 characters.
    if (isPlainMailText(subject) && !subject.contains(u'\n') && !subject.contains(u"=?") &&
        subject.size() <= longestPlain)
        return subject.toStdString();
    const std::u32string characters = subject.toStdU32String();
    std::string words;
    for (std::size_t at = 0; at < characters.size(); at += charactersInAWord) {
        const QByteArray word = QString::fromStdU32String(characters.substr(at, charactersInAWord)).toUtf8();
        words.append(at == 0 ? "" : "\r\n ").append("=?UTF-8?B?" + word.toBase64().toStdString() + "?=");
    }
    return words;
}

std::string mailOf(const AlertMessage& message, const AlertSettings& settings)
{
    constexpr qsizetype longestLine = 900;
    constexpr qsizetype base64Line = 76;
    const QStringList lines = message.body.split(u'\n');
    const bool isPlain =
        isPlainMailText(message.body) && std::ranges::max(lines, {}, &QString::size).size() <= longestLine;
    const QByteArray text = lines.join(u"\r\n").toUtf8() + "\r\n";
    std::string body = isPlain ? text.toStdString() : "";
    for (QByteArray rest = isPlain ? QByteArray() : text.toBase64(); !rest.isEmpty();
         rest.remove(0, base64Line))
        body += rest.left(base64Line).toStdString() + "\r\n";
    // A mail that is sent again after a crash has the same id, so that mail programs show it once.
    return "Date: " + message.time.toUTC().toString(Qt::RFC2822Date).toStdString() +
           "\r\nFrom: " + settings.from + "\r\nTo: " + commaList(settings.to, std::identity()) +
           "\r\nSubject: " + subjectHeader(QStringLiteral("[Rowmend] ") + message.title) +
           "\r\nMessage-ID: <" + message.id.toStdString() + settings.from.substr(settings.from.find('@')) +
           ">\r\nAuto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\n"
           "Content-Type: text/plain; charset=UTF-8\r\nContent-Transfer-Encoding: " +
           (isPlain ? "7bit" : "base64") + "\r\n\r\n" + body;
}

std::size_t readMailChunk(char* into, std::size_t /*one*/, std::size_t room, void* unsent)
{
    auto& rest = *static_cast<std::string_view*>(unsent);
    const std::size_t size = rest.copy(into, room);
    rest.remove_prefix(size);
    return size;
}

struct Refusals {
    QString asked;
    QStringList addresses;
};

// libcurl tells only through its trace which recipients were refused.
int noteRefusal(CURL* /*curl*/, curl_infotype kind, char* bytes, std::size_t size, void* refusals)
{
    auto& [asked, addresses] = *static_cast<Refusals*>(refusals);
    const std::string_view line(bytes, size);
    if (kind == CURLINFO_HEADER_OUT)
        asked = line.starts_with("RCPT TO:<") ? toQt(line).section(u'<', 1).section(u'>', 0, 0) : QString();
    else if (kind == CURLINFO_HEADER_IN && !asked.isEmpty() && !line.starts_with('2'))
        addresses += std::exchange(asked, {});
    return 0;
}

} // namespace

bool mailNeedsTls(const AlertSettings& settings)
{
    return !isLoopback(settings.smtp) || !settings.caFile.empty();
}

QString sendMail(const AlertMessage& message, const AlertSettings& settings, const Workspace& workspace,
                 const Control& control)
{
    const std::string password = settings.user.empty() ? "" : mailPasswordOf(settings, workspace, control);
    const std::string mail = mailOf(message, settings);
    std::string_view unsent = mail;
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> recipients(nullptr, curl_slist_free_all);
    for (const std::string& address : settings.to)
        recipients.reset(curl_slist_append(recipients.release(), ('<' + address + '>').c_str()));
    std::array<char, CURL_ERROR_SIZE> errorBuffer{};
    const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
    CURL* const curl = handle.get();
    // NOLINTNEXTLINE(misc-const-correctness): libcurl changes it.
    Transfer transfer(curl, settings.smtp, std::chrono::minutes(1), control);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    curl_easy_setopt(curl, CURLOPT_USE_SSL, long{mailNeedsTls(settings) ? CURLUSESSL_ALL : CURLUSESSL_NONE});
    if (!settings.caFile.empty())
        curl_easy_setopt(curl, CURLOPT_CAINFO, workspace.resolve(settings.caFile).c_str());
    if (!settings.user.empty()) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, settings.user.c_str());
        curl_easy_setopt(curl, CURLOPT_PASSWORD, password.c_str());
    }
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, ('<' + settings.from + '>').c_str());
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients.get());
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT_ALLLOWFAILS, 1L);
    Refusals refusals;
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, noteRefusal);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, &refusals);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, readMailChunk);
    curl_easy_setopt(curl, CURLOPT_READDATA, &unsent);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, errorBuffer.data());
    const CURLcode result = curl_easy_perform(curl);
    if (result == CURLE_OK)
        return refusals.addresses.isEmpty() ? QString()
                                            : Messages::tr("The server refused these recipients: %1.")
                                                  .arg(refusals.addresses.join(u", "));
    control.throwIfStopped();
    throw Error(JobError::AlertRefused, settings.smtp,
                errorBuffer.front() != '\0' ? errorBuffer.data() : curl_easy_strerror(result));
}

} // namespace rowmend
