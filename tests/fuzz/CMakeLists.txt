add_executable(heal_fuzzer heal_fuzzer.cpp ../support/healed.cpp)
target_link_libraries(heal_fuzzer PRIVATE rowmend_core -fsanitize=fuzzer)
add_executable(parsers_fuzzer parsers_fuzzer.cpp ../support/parser_checks.cpp)
target_link_libraries(parsers_fuzzer PRIVATE rowmend_engine -fsanitize=fuzzer)
add_executable(readers_fuzzer readers_fuzzer.cpp ../support/reader_checks.cpp ../support/workbooks.cpp
               ../support/healed.cpp)
target_link_libraries(readers_fuzzer PRIVATE rowmend_core -fsanitize=fuzzer)
