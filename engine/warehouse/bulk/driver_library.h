#pragma once

#include <dlfcn.h>
#include <memory>

// An ODBC driver does not hand out its client library's connection. So the program exports the function that
// opens one, the driver's call comes to Rowmend first, and Rowmend passes it on. No client library is linked,
// since a driver may bring its own.
namespace rowmend {

// Finds functions as the driver that holds the address `caller` would find them without Rowmend's exports.
class DriverLibrary {
public:
    explicit DriverLibrary(const void* caller)
    {
        Dl_info place{};
        if (void* const driver =
                ::dladdr(caller, &place) != 0 ? ::dlopen(place.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : nullptr)
            m_driver.reset(driver, ::dlclose);
    }

    // Returns null if there is no such function.
    template <typename Function>
    Function* find(const char* name) const
    {
        return m_driver ? reinterpret_cast<Function*>(::dlsym(m_driver.get(), name)) : nullptr;
    }

private:
    std::shared_ptr<void> m_driver;
};

} // namespace rowmend
