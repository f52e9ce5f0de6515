#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct XXH3_state_s;

namespace rowmend {

// XXH3-128 of a stream of bytes, as 32 hexadecimal digits.
class Fingerprint {
public:
    Fingerprint();

    void add(std::string_view bytes);
    std::string hex() const;

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> m_state;
};

// Short, and the same for the same parts.
std::string digestOfAll(const std::vector<std::string>& parts, std::size_t digits);

} // namespace rowmend
