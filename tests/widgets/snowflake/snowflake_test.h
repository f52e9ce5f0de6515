#pragma once

#include <QObject>

namespace rowmend {

// Against the stand-in driver of tests/snowflake.
class SnowflakeTests : public QObject {
    Q_OBJECT

private slots:
    void anotherLoadsRejectsAreFetchedAndReviewed();
    void aStagedFileIsHealedInTheWarehouseOnceItsSqlIsShown();
};

} // namespace rowmend
