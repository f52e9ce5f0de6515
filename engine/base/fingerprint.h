#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct XXH3_state_s;

namespace rowmend {

// Computes the XXH3-128 hash of a stream of bytes, as 32 hexadecimal digits.
class Fingerprint {
public:
    Fingerprint();

    void add(std::string_view bytes);
    std::string hex() const;

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> m_state;
};

// Returns the first `digits` digits of the fingerprint of the parts, each followed by LF.
std::string digestOfAll(const std::vector<std::string>& parts, std::size_t digits);

} // namespace rowmend
