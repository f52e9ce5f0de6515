#pragma once

#include <map>
#include <string>

#include <QStringList>

namespace rowmend {

// Returns the values, without braces, by their lower-case keys.
std::map<std::string, std::string> parseConnectionString(std::string_view text);

// Returns the key of a password, token or private key in the connection string, or an empty string.
std::string secretKeyIn(std::string_view text);

// Replaces each value with stars, unless its key is known to be harmless.
std::string maskedConnectionString(std::string_view text);

// Returns the value of the first of these keys that is set. It falls back to the DSN's entry in odbc.ini.
std::string connectionSetting(const std::string& text, std::initializer_list<const char*> keys);

// Returns a setting from odbc.ini or odbcinst.ini, or an empty string.
std::string odbcIniValue(const std::string& section, const char* key, const char* file);

std::string withPair(const std::string& text, const std::string& pair);

// Puts the secret in place of a "?" value, or else adds it under the key that the authenticator needs.
std::string withSecret(const std::string& text, const std::string& secret);

// Returns the KEY=value pairs as written. A line break also ends a pair, since a person may type one.
QStringList connectionPairs(const QString& text);

} // namespace rowmend
