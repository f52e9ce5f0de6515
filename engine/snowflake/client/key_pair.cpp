#include "engine/snowflake/client/rest_client.h"

#include "engine/base/file.h"
#include "engine/snowflake/client/errors.h"
#include "engine/text/size_limits.h"
#include "engine/warehouse/names.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <openssl/err.h>
#include <openssl/pem.h>

namespace rowmend {
namespace {

QByteArray jwtPiece(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

unsigned char* bytesOfArray(QByteArray& array)
{
    return reinterpret_cast<unsigned char*>(array.data());
}

} // namespace

KeyPair::KeyPair(const RestAccount& account, std::string passphrase)
    : m_subject(upperCased(account.account.substr(0, account.account.find('.')) + '.' + account.user)),
      m_file(account.keyFile), m_key(nullptr, EVP_PKEY_free)
{
    const std::string pem = File::openForReading(m_file).readAt(0, 64 * kibibyte);
    const std::unique_ptr<BIO, int (*)(BIO*)> source(
        BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    // Even an empty passphrase keeps OpenSSL from asking on the terminal.
    m_key.reset(PEM_read_bio_PrivateKey(source.get(), nullptr, nullptr, passphrase.data()));
    ERR_clear_error();
    if (!m_key || EVP_PKEY_get_base_id(m_key.get()) != EVP_PKEY_RSA)
        throw Error(SnowflakeError::BadPrivateKey, m_file);
}

std::string KeyPair::token(const QDateTime& now) const
{
    using namespace Qt::StringLiterals;
    constexpr qint64 lifetime = 3540; // Snowflake honours an hour at most.
    QByteArray publicKey(i2d_PUBKEY(m_key.get(), nullptr), '\0');
    unsigned char* end = bytesOfArray(publicKey);
    i2d_PUBKEY(m_key.get(), &end);
    const QString subject = QString::fromStdString(m_subject);
    const QByteArray digest = QCryptographicHash::hash(publicKey, QCryptographicHash::Sha256);
    const QJsonObject claims{{u"iss"_s, subject + u".SHA256:"_s + QString::fromLatin1(digest.toBase64())},
                             {u"sub"_s, subject},
                             {u"iat"_s, now.toSecsSinceEpoch()},
                             {u"exp"_s, now.toSecsSinceEpoch() + lifetime}};
    QByteArray message = jwtPiece(R"({"alg":"RS256","typ":"JWT"})") + '.' +
                         jwtPiece(QJsonDocument(claims).toJson(QJsonDocument::Compact));

    const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(EVP_PKEY_get_size(m_key.get()), '\0');
    auto size = static_cast<std::size_t>(signature.size());
    if (EVP_DigestSignInit(signer.get(), nullptr, EVP_sha256(), nullptr, m_key.get()) != 1 ||
        EVP_DigestSign(signer.get(), bytesOfArray(signature), &size, bytesOfArray(message),
                       static_cast<std::size_t>(message.size())) != 1)
        throw Error(SnowflakeError::BadPrivateKey, m_file);
    return (message + '.' + jwtPiece(signature)).toStdString();
}

} // namespace rowmend
