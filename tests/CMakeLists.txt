add_subdirectory(widgets)
