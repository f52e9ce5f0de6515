set(catalogue_tool python3 ${CMAKE_CURRENT_SOURCE_DIR}/catalogues.py $<TARGET_FILE:Qt6::lupdate>)
add_custom_target(update_translations COMMAND ${catalogue_tool} update VERBATIM)

if(BUILD_TESTING)
    add_test(NAME translations.complete COMMAND ${catalogue_tool} check)
    add_test(NAME translations.checker
             COMMAND python3 -B ${PROJECT_SOURCE_DIR}/tests/translations/catalogues_test.py
                     $<TARGET_FILE:Qt6::lupdate>)
endif()
