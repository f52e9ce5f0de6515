#pragma once

#include <QDir>
#include <QTest>
#include <QWidget>

namespace rowmend {

inline void keepPicture(QWidget& widget, const QDir& folder, const char* name)
{
    constexpr int untilPainted = 400;
    QTest::qWait(untilPainted);
    if (!widget.grab().save(folder.filePath(QLatin1String(name))))
        throw std::runtime_error(std::string("Cannot write ") + name);
}

} // namespace rowmend
