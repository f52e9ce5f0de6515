cmake_minimum_required(VERSION 3.25)
project(Rowmend VERSION 0.1.0 DESCRIPTION "A workbench for delimited files that will not load" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(ROWMEND_FUZZ "Build only the fuzzer (needs clang)" OFF)
option(ROWMEND_USE_ISAL "Compress with ISA-L where it is installed" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside std::string, std::regex and std::optional, where there is no fault.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang reports GCC 12's own std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(ROWMEND_FUZZ)
    add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# Every source file under a folder belongs to its target.
function(rowmend_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

if(NOT ROWMEND_FUZZ)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Concurrent Widgets Svg PrintSupport LinguistTools Test)
    add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII ROWMEND_VERSION="${PROJECT_VERSION}")
endif()

add_subdirectory(engine)
if(ROWMEND_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()
add_subdirectory(widgets)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
