find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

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

# Compiled with every build so that it never goes stale. Only ./dev fuzz links it.
add_library(heal_fuzzer_object OBJECT fuzz/heal_fuzzer.cpp)
target_link_libraries(heal_fuzzer_object PRIVATE rowmend_test_support)

add_subdirectory(widgets)
