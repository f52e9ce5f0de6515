add_executable(heal_fuzzer heal_fuzzer.cpp ../support/healed.cpp)
target_link_libraries(heal_fuzzer PRIVATE rowmend_core)
target_link_options(heal_fuzzer PRIVATE -fsanitize=fuzzer)
