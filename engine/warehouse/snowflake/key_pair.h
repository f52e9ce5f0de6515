#pragma once

#include <QDateTime>

#include <memory>
#include <string>

struct evp_pkey_st;

namespace rowmend {

// What signs Snowflake's REST calls. It never holds a secret.
struct RestAccount {
    std::string account; // "myorg-myaccount", or a locator with its region.
    std::string user;
    std::string keyFile;
    std::string passphraseVariable;
    std::string endpoint; // Empty for https://<account>.snowflakecomputing.com.

    bool isSet() const { return !keyFile.empty(); }
};

// A user's RSA key. OpenSSL has to decrypt it and to give its public half, so it signs the token too.
class KeyPair {
public:
    KeyPair(const RestAccount& account, std::string passphrase);

    // A JWT, as Snowflake wants it.
    std::string token(const QDateTime& now) const;

private:
    std::string m_subject;
    std::string m_file;
    std::unique_ptr<evp_pkey_st, void (*)(evp_pkey_st*)> m_key;
};

} // namespace rowmend
