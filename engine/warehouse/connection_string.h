#pragma once

#include <map>
#include <string>

namespace rowmend {

// Its values by their keys in lower case, without braces.
std::map<std::string, std::string> parseConnectionString(std::string_view text);

// The key of a password, token or private key that it holds, or nothing.
std::string secretKeyIn(std::string_view text);

// Returns it with stars for each value, except those of keys that are known to be harmless.
std::string maskedConnectionString(std::string_view text);

// Returns the value of the first of these keys that the string has, or else its data source.
std::string settingIn(const std::string& text, std::initializer_list<const char*> keys);

// Returns a setting from odbc.ini or odbcinst.ini, or nothing.
std::string inOdbcFile(const std::string& section, const char* key, const char* file);

// Appends a "key=value".
std::string withPair(const std::string& text, const std::string& pair);

// Puts the secret in place of a value that is "?", or else adds it under the key that its kind of login
// needs.
std::string withSecret(const std::string& text, const std::string& secret);

} // namespace rowmend
