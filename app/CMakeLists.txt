find_package(CLI11 REQUIRED)

include(window.cmake)

rowmend_sources(command_sources commands)
add_executable(rowmend main.cpp ${command_sources})
target_link_libraries(rowmend PRIVATE rowmend_engine rowmend_window CLI11::CLI11)
target_precompile_headers(rowmend PRIVATE <QCoreApplication> <QDateTime> <QJsonObject> <filesystem> <stop_token>)
