add_library(rowmend_window STATIC focus_areas.cpp focus_areas.h
            main_window.cpp main_window.h main_window_links.cpp window_main.cpp window_main.h window_settings.cpp
            window_settings.h window_translations.cpp window_translations.h)
set_target_properties(rowmend_window PROPERTIES AUTOMOC ON)
target_link_libraries(rowmend_window PUBLIC rowmend_widgets rowmend_engine)
target_precompile_headers(rowmend_window REUSE_FROM rowmend_widgets)

# The English catalogue holds only plural forms. translations/README.md says how to bring it up to date.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(rowmend_window translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_catalogues})
