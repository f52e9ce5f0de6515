#pragma once

#include <QObject>

#include <functional>
#include <map>

namespace rowmend {

inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& windowSuites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

// Each NAME_test.cpp defines one of these, with that NAME.
template <typename Tests>
struct Suite {
    explicit Suite(const char* name)
    {
        windowSuites()[QLatin1String(name)] = [] { return std::make_unique<Tests>(); };
    }
};

} // namespace rowmend
