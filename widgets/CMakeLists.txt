find_package(QCustomPlotQt6 REQUIRED)

rowmend_sources(widget_sources .)
qt_add_resources(resource_source ${PROJECT_SOURCE_DIR}/resources/rowmend.qrc)
set_property(SOURCE ${resource_source} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
add_library(rowmend_widgets STATIC ${widget_sources} ${resource_source})
set_target_properties(rowmend_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(rowmend_widgets PUBLIC rowmend_engine Qt6::Widgets Qt6::PrintSupport
                      PRIVATE QCustomPlotQt6::QCustomPlotQt6 INTERFACE $<LINK_ONLY:Qt6::DBus>)
target_precompile_headers(rowmend_widgets PRIVATE <QAbstractListModel> <QAction> <QApplication> <QBoxLayout> <QDateTime>
                          <QLabel> <QListView> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QStyledItemDelegate>
                          <bitset> <deque> <filesystem> <map> <mutex> <set> <span> <stop_token>)
