#pragma once

#include <map>
#include <string>

namespace rowmend {

// Its values by their keys in lower case, without braces.
std::map<std::string, std::string> parseConnectionString(std::string_view text);

// The key of a password, token or private key that it holds, or nothing.
std::string secretKeyIn(std::string_view text);

// Adds the secret under the key that its kind of login needs: a password, a token or a key's passphrase.
std::string withSecret(const std::string& text, const std::string& secret);

} // namespace rowmend
