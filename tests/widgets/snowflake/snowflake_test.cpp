#include "tests/widgets/snowflake/snowflake_test.h"

#include "engine/warehouse/odbc.h"
#include "tests/widgets/support/loads_driver.h"
#include "tests/widgets/support/suites.h"

#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<SnowflakeTests> snowflakeSuite("snowflake");

// The window with the destination "snow", whose stage holds orders.csv. Its line 3 is split in two.
class SnowflakeDriver : public LoadsDriver {
public:
    SnowflakeDriver()
    {
        write("account/stages/PARTS/orders.csv",
              checkedOrders().replace("O-1002,Alder Mills", "O-1002,Alder\nMills"));
        write("workspace/destinations.toml",
              u"[destinations.snow]\nstage = '@DW.PUBLIC.PARTS/in/'\nodbc = '%1'\n"_s.arg(login()).toUtf8());
    }

    SqlRows askSnowflake(const std::string& sql) const
    {
        return OdbcConnection({login().toStdString()}).query(sql);
    }

    void showLoads() const
    {
        press(Qt::Key_3, Qt::ControlModifier);
        pickIn(*this, "tablesDestination", "snow");
        get<QWidget>("healInWarehouse");
    }

private:
    QString login() const
    {
        return u"Driver=%1/tests/libsnowflake_standin.so;SERVER=%2"_s.arg(QApplication::applicationDirPath(),
                                                                          pathOf("account"));
    }
};

} // namespace

void SnowflakeTests::anotherLoadsRejectsAreFetchedAndReviewed()
{
    const SnowflakeDriver driver;
    driver.askSnowflake("CREATE TABLE ORDERS (ID VARCHAR, CUSTOMER VARCHAR, REGION VARCHAR, QTY VARCHAR)");
    driver.askSnowflake("COPY INTO ORDERS FROM @PARTS/ FILES = ('orders.csv') FILE_FORMAT = (SKIP_HEADER = "
                        "1) ON_ERROR = CONTINUE");
    driver.showLoads();
    enterInto(driver, "tableChoice", "orders");
    driver.click("showRejectedRows");
    driver.click("fetchRejects");
    QVERIFY(!driver.get<QWidget>("fetchNow").isEnabled());
    typeInto(driver, "foreignQuery",
             driver.askSnowflake("SELECT job FROM standin_errors").at(0).at(0).c_str());
    driver.click("fetchNow");
    QTRY_VERIFY2(driver.text("loadsDialogStatus").startsWith(u"Fetched 2 new"),
                 qPrintable(driver.text("loadsDialogStatus")));
    closeWith(driver, "closeLoadsDialog");
    QTRY_VERIFY(driver.text("rejectsSummary").startsWith(u"2 row"));
    driver.click("reviewAll");
    QTRY_COMPARE(driver.text("setupState"), u"Rejected rows"_s);
    QVERIFY(driver.text("setupText").contains(u"table orders in snow"));
}

void SnowflakeTests::aStagedFileIsHealedInTheWarehouseOnceItsSqlIsShown()
{
    const SnowflakeDriver driver;
    driver.open(driver.write("orders.csv", checkedOrders()));
    driver.click("saveRecipeButton");
    closeWith(driver, "saveRecipeNow");
    driver.showLoads();
    driver.click("healInWarehouse");
    typeInto(driver, "healSource", "@DW.PUBLIC.PARTS/orders.csv");
    driver.click("healProceed");
    QTRY_COMPARE(driver.get<QPushButton>("healProceed").text(), u"Run"_s);
    QVERIFY(driver.get<QPlainTextEdit>("healSql").toPlainText().contains(u"COPY INTO"));
    typeInto(driver, "healTable", "healed");
    QCOMPARE(driver.get<QPushButton>("healProceed").text(), u"Show the SQL"_s);
    driver.click("healProceed");
    driver.click("healProceed");
    QTRY_VERIFY2(driver.text("loadsDialogStatus").contains(u"100"),
                 qPrintable(driver.text("loadsDialogStatus")));
    QCOMPARE(driver.askSnowflake("SELECT customer FROM healed WHERE id = 'O-1002'").at(0).at(0),
             "Alder Mills");
    closeWith(driver, "closeLoadsDialog");
    driver.click("showDeliveries");
    QCOMPARE(cellIn(driver, "deliveries", 0, 2), u"100"_s);
}

} // namespace rowmend
