// PostgreSQL's ODBC driver under another name, so that Rowmend treats it as a database that it does not know.
// All other functions come from that driver, which this one is linked with.
#include <cstdio>
#include <dlfcn.h>
#include <sqltypes.h>

extern "C" SQLRETURN SQLGetInfo(SQLHDBC connection, SQLUSMALLINT what, SQLPOINTER value, SQLSMALLINT room,
                                SQLSMALLINT* length)
{
    constexpr SQLUSMALLINT dbmsName = 17; // This is SQL_DBMS_NAME, whose header also declares this function.
    if (what != dbmsName)
        return reinterpret_cast<decltype(&SQLGetInfo)>(::dlsym(RTLD_NEXT, "SQLGetInfo"))(connection, what,
                                                                                         value, room, length);
    *length = static_cast<SQLSMALLINT>(
        std::snprintf(static_cast<char*>(value), static_cast<std::size_t>(room), "Unknown"));
    return 0;
}
