# What is installed, and the Debian package of it. The translations are inside the program.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

add_custom_command(OUTPUT rowmend.1.gz DEPENDS rowmend COMMAND rowmend --help-man > rowmend.1
                   COMMAND gzip -9nf rowmend.1)
add_custom_target(manual_page ALL DEPENDS rowmend.1.gz)

install(TARGETS rowmend)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rowmend.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES rowmend.desktop DESTINATION ${share}/applications)
install(FILES ../rowmend.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME rowmend.xml)
install(FILES org.rowmend.rowmend.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME rowmend)
# Under share, systemd finds it for the prefixes /usr, /usr/local and ~/.local alike.
install(FILES rowmend-watch.service DESTINATION ${share}/systemd/user)
install(DIRECTORY ../samples DESTINATION ${share}/rowmend)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${share}/doc/rowmend)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/rowmend)

set(CPACK_PACKAGE_CONTACT "The Rowmend project <rowmend@maintainer.invalid>" CACHE STRING "Whoever distributes the package")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rowmend)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for delimited files that will not load")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Rowmend shows what is broken in a CSV, TSV or similar file, sets each repair
beside the raw lines, and pushes what you approve to Snowflake, PostgreSQL or
SQLite. It can watch folders, and raises alerts.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no look at the program's libraries finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n, libsqliteodbc, fonts-inter, fonts-dejavu-core, ca-certificates, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "odbc-postgresql, odbc-mariadb, gnome-keyring")
include(CPack)
