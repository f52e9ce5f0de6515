find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(tsl-robin-map REQUIRED)
pkg_check_modules(CoreLibraries REQUIRED IMPORTED_TARGET zlib libisal libzip libxxhash libhwy icu-uc icu-i18n uchardet
                  libarchive expat libgsf-1 libxml-2.0)

# Reading and healing: plain C++20, with no Qt.
rowmend_sources(core_sources base text dialect heal)
list(FILTER core_sources EXCLUDE REGEX /base/qt/)
add_library(rowmend_core STATIC ${core_sources})
target_include_directories(rowmend_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(rowmend_core PUBLIC Threads::Threads tsl::robin_map PkgConfig::CoreLibraries)
# Position-independent code otherwise keeps a file from inlining its own public functions.
target_compile_options(rowmend_core PRIVATE -fno-semantic-interposition)
target_precompile_headers(rowmend_core PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <mutex>
                          <optional> <set> <span> <stop_token> <string> <vector> <tsl/robin_map.h>)

# These include Highway and xxHash in ways of their own.
set_property(SOURCE heal/scan/vector_scan.cpp heal/profile/column_profile.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES xxhash)
check_cxx_symbol_exists(XXH3_128bits_update_dispatch xxh_x86dispatch.h HAVE_XXH_DISPATCH)
if(HAVE_XXH_DISPATCH)
    set_property(SOURCE base/fingerprint.cpp APPEND PROPERTY COMPILE_DEFINITIONS ROWMEND_XXH_DISPATCH)
endif()

# Delivering and remembering: Qt Core and Qt Sql, never Widgets.
pkg_check_modules(Odbc REQUIRED IMPORTED_TARGET odbc odbcinst sqlite3)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Libpq REQUIRED libpq)
pkg_check_modules(Re2 REQUIRED IMPORTED_TARGET re2)
find_package(CURL REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(tomlplusplus REQUIRED)
rowmend_sources(engine_sources base/qt table warehouse stage workspace delivery snowflake jobs)
add_library(rowmend_engine STATIC ${engine_sources})
target_link_libraries(rowmend_engine PUBLIC rowmend_core Qt6::Core PRIVATE Qt6::Sql PkgConfig::Odbc tomlplusplus::tomlplusplus
                      PkgConfig::XlsxWriter PkgConfig::Re2 CURL::libcurl OpenSSL::Crypto Qt6Keychain::Qt6Keychain Qt6::DBus)
# warehouse/bulk/driver_library.h says why these two functions are exported, and libpq is not linked.
target_include_directories(rowmend_engine SYSTEM PRIVATE ${Libpq_INCLUDE_DIRS})
target_link_options(rowmend_engine INTERFACE LINKER:--export-dynamic-symbol=PQconnectdbParams
                    LINKER:--export-dynamic-symbol=mysql_init)
target_compile_options(rowmend_engine PRIVATE -fno-semantic-interposition)
target_precompile_headers(rowmend_engine PRIVATE <QCoreApplication> <QDateTime> <QJsonArray> <QJsonDocument>
                          <QJsonObject> <QLocale> <QSqlQuery> <filesystem> <mutex> <set> <stop_token>)
file(GLOB sql_templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sql/*.sql)
qt_add_resources(rowmend_engine templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${sql_templates} ${PROJECT_SOURCE_DIR}/resources/report.html
                 ${PROJECT_SOURCE_DIR}/resources/audit_report.html)
