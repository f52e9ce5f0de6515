add_library(rowmend_window_driver STATIC support/window_driver.cpp support/window_driver.h
            ../support/monthly_close.cpp ../support/workbooks.cpp)
target_link_libraries(rowmend_window_driver PUBLIC rowmend_window Qt6::Sql Qt6::Test)
target_compile_definitions(rowmend_window_driver PUBLIC ROWMEND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(rowmend_window_driver PUBLIC -O0)
target_precompile_headers(rowmend_window_driver PRIVATE support/window_driver.h)

function(rowmend_window_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE rowmend_window_driver)
    target_precompile_headers(${name} REUSE_FROM rowmend_window_driver)
endfunction()

file(GLOB_RECURSE suite_sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB_RECURSE suite_headers CONFIGURE_DEPENDS *_test.h)
rowmend_window_program(rowmend_window_tests main.cpp ${suite_sources} ${suite_headers})
foreach(source IN LISTS suite_sources)
    string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" suite ${source})
    add_test(NAME window.${suite} COMMAND rowmend_window_tests ${suite})
    set_tests_properties(window.${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
endforeach()

# rowmend_screenshots docs/images
rowmend_sources(shot_sources shots)
rowmend_window_program(rowmend_screenshots screenshots.cpp ${shot_sources})

rowmend_window_program(window_bench ../bench/window_bench.cpp)
rowmend_window_program(audit_bench ../bench/audit_bench.cpp)
rowmend_window_program(tables_bench ../bench/tables_bench.cpp)
