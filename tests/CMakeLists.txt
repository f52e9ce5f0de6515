find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

if(ROWMEND_SANITIZE STREQUAL thread)
    add_library(forking_clone OBJECT sanitizers/forking_clone.cpp)
    link_libraries($<TARGET_OBJECTS:forking_clone>)
endif()

rowmend_sources(support_sources support)
add_library(rowmend_test_support STATIC ${support_sources})
target_link_libraries(rowmend_test_support PUBLIC rowmend_engine Qt6::Sql GTest::gmock)
target_compile_definitions(rowmend_test_support PUBLIC ROWMEND_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           ROWMEND_PROGRAM="$<TARGET_FILE:rowmend>")
# The tests' own code gains nothing from optimising, and takes twice as long to compile with it.
target_compile_options(rowmend_test_support PUBLIC -O0)
target_precompile_headers(rowmend_test_support PRIVATE <gmock/gmock.h> <QJsonArray> <QJsonDocument> <QJsonObject>
                          <QProcess> <QTemporaryDir> <filesystem> <random> <stop_token>)

foreach(suite engine end_to_end)
    rowmend_sources(suite_sources ${suite})
    add_executable(${suite}_tests ${suite_sources})
    target_link_libraries(${suite}_tests PRIVATE rowmend_test_support rapidcheck)
    target_precompile_headers(${suite}_tests REUSE_FROM rowmend_test_support)
    gtest_discover_tests(${suite}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endforeach()
add_dependencies(end_to_end_tests rowmend)

find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
rowmend_sources(standin_sources snowflake)
add_library(snowflake_standin MODULE ${standin_sources})
target_include_directories(snowflake_standin PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(snowflake_standin PRIVATE -O0)
target_link_libraries(snowflake_standin PRIVATE Qt6::Core SQLite::SQLite3 ZLIB::ZLIB)

rowmend_sources(destination_sources destinations automation)
add_executable(destination_tests ${destination_sources})
target_link_libraries(destination_tests PRIVATE rowmend_test_support)
target_precompile_headers(destination_tests REUSE_FROM rowmend_test_support)
target_compile_definitions(destination_tests PRIVATE ROWMEND_SNOWFLAKE_STANDIN="$<TARGET_FILE:snowflake_standin>")
add_dependencies(destination_tests rowmend snowflake_standin)
# A suite at a time, so that its server starts once.
foreach(suite Destinations Privacy Tls Hanging Mismatches FirstHour Loading Truth Identity Advice Values Rules Sequences PostgreSql StandIn SqlHealing Killing S3 Signatures
              Watching Schedules Alerting Piping Streams Payloads ErrorTable Scripts Costs)
    add_test(NAME destinations.${suite} COMMAND destination_tests --gtest_filter=${suite}.*)
    set_tests_properties(destinations.${suite} PROPERTIES TIMEOUT 600 FAIL_REGULAR_EXPRESSION "Running 0 tests")
endforeach()
set_tests_properties(destinations.S3 PROPERTIES SKIP_REGULAR_EXPRESSION "\\[  PASSED  \\] 0 tests.*SKIPPED")

add_test(NAME packaging.installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed_test.sh ${PROJECT_BINARY_DIR})

# Compiled with every build so that it never goes stale. Only ./dev fuzz links it.
add_library(heal_fuzzer_object OBJECT fuzz/heal_fuzzer.cpp)
target_link_libraries(heal_fuzzer_object PRIVATE rowmend_test_support)

add_subdirectory(widgets)
add_dependencies(rowmend_window_driver snowflake_standin)
