find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

if(ROWMEND_SANITIZE STREQUAL thread)
    add_library(forking_clone OBJECT sanitizers/forking_clone.cpp)
    link_libraries($<TARGET_OBJECTS:forking_clone>)
endif()

rowmend_sources(support_sources support)
add_library(rowmend_test_support STATIC ${support_sources})
target_link_libraries(rowmend_test_support PUBLIC rowmend_engine Qt6::Sql GTest::gmock)
target_compile_definitions(rowmend_test_support PUBLIC ROWMEND_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           ROWMEND_PROGRAM="$<TARGET_FILE:rowmend>"
                           ROWMEND_SNOWFLAKE_STANDIN="$<TARGET_FILE:snowflake_standin>"
                           ROWMEND_UNKNOWN_DRIVER="$<TARGET_FILE:unknown_driver>")
# The tests' own code gains nothing from optimising, and takes twice as long to compile with it.
target_compile_options(rowmend_test_support PUBLIC -O0)
target_precompile_headers(rowmend_test_support PRIVATE <gmock/gmock.h> <QJsonArray> <QJsonDocument> <QJsonObject>
                          <QProcess> <QTemporaryDir> <filesystem> <random> <stop_token>)

find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
rowmend_sources(standin_sources stand_ins/snowflake)
add_library(snowflake_standin MODULE ${standin_sources})
target_include_directories(snowflake_standin PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(snowflake_standin PRIVATE -O0)
target_link_libraries(snowflake_standin PRIVATE Qt6::Core SQLite::SQLite3 ZLIB::ZLIB)

add_library(unknown_driver MODULE stand_ins/unknown_driver.cpp)
find_file(PSQLODBC psqlodbca.so PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/odbc /usr/lib64 /usr/lib)
if(PSQLODBC)
    target_link_libraries(unknown_driver PRIVATE -Wl,--no-as-needed ${PSQLODBC})
endif()

rowmend_sources(test_sources engine app)
add_executable(rowmend_tests ${test_sources})
target_link_libraries(rowmend_tests PRIVATE rowmend_test_support rapidcheck)
target_precompile_headers(rowmend_tests REUSE_FROM rowmend_test_support)
add_dependencies(rowmend_tests rowmend snowflake_standin unknown_driver)
configure_file(find_suites.cmake.in find_suites.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/find_suites.cmake)

add_test(NAME layers COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
add_test(NAME packaging.installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed_test.sh ${PROJECT_BINARY_DIR})

# These are compiled with every build, so that they never go stale. Only ./dev fuzz links them.
rowmend_sources(fuzzer_sources fuzz)
add_library(fuzzer_objects OBJECT ${fuzzer_sources})
set_property(SOURCE ${fuzzer_sources} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(fuzzer_objects PRIVATE rowmend_test_support)

add_subdirectory(widgets)
add_dependencies(rowmend_window_driver snowflake_standin)
