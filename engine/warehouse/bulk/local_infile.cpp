#include "engine/warehouse/bulk/local_infile.h"

#include "engine/warehouse/bulk/driver_library.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

struct LocalFileState {
    bool hasHandler = false;
    BulkText* offered = nullptr;
};

LocalFileState& localFileState()
{
    thread_local LocalFileState state;
    return state;
}

int openLocalFile(void** file, const char* /*name*/, void* /*context*/)
{
    *file = localFileState().offered;
    return *file == nullptr ? 1 : 0;
}

int readLocalFile(void* file, char* buffer, unsigned size)
{
    try {
        return static_cast<int>(static_cast<BulkText*>(file)->next(size).copy(buffer, size));
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

void closeLocalFile(void* /*file*/) {}

int describeLocalFileError(void* /*file*/, char* message, unsigned size)
{
    constexpr int unknownClientError = 2000;
    message[std::string_view("Rowmend sends no local files").copy(message, size - 1)] = '\0';
    return unknownClientError;
}

// The client library declares these two with MYSQL* in place of void*.
using Init = void*(void* connection);
using SetHandler = void(void* connection, decltype(&openLocalFile), decltype(&readLocalFile),
                        decltype(&closeLocalFile), decltype(&describeLocalFileError), void* context);

void* initFor(const void* caller, void* given)
{
    const DriverLibrary driver(caller);
    Init* const init = driver.find<Init>("mysql_init");
    SetHandler* const setHandler = driver.find<SetHandler>("mysql_set_local_infile_handler");
    void* const connection = init == nullptr ? nullptr : init(given);
    localFileState().hasHandler = connection != nullptr && setHandler != nullptr;
    if (localFileState().hasHandler)
        setHandler(connection, openLocalFile, readLocalFile, closeLocalFile, describeLocalFileError, nullptr);
    return connection;
}

} // namespace

bool installsInfileHandler(const std::function<void()>& connect)
{
    localFileState().hasHandler = false;
    connect();
    return localFileState().hasHandler;
}

void offerAsLocalFile(BulkText& text, const std::function<void()>& execute)
{
    localFileState().offered = &text;
    const auto withdraw = qScopeGuard([] { localFileState().offered = nullptr; });
    execute();
}

} // namespace rowmend

// driver_library.h says why this is defined here.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::noinline]] void* mysql_init(void* connection)
{
    return rowmend::initFor(__builtin_return_address(0), connection);
}
