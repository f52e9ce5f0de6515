#include "tests/widgets/shots/columns_shots.h"

#include "tests/widgets/form_steps.h"

#include <QDir>

namespace rowmend {

void takeColumnsShots(const QDir& folder)
{
    const auto keep = [&](QWidget& widget, const char* name) {
        constexpr int untilPainted = 400;
        QTest::qWait(untilPainted);
        if (const QString path = folder.filePath(QLatin1String(name)); !widget.grab().save(path))
            throw std::runtime_error("Cannot write " + path.toStdString());
    };
    const WindowDriver driver;
    driver.window().resize(1400, 760);
    driver.click("openSamplesButton");
    driver.waitUntilInspected();
    driver.click("readAsButton");
    WindowDriver::waitUntil([&] { return driver.text("previewOutcome").contains(u"healed"); }, "the preview");
    keep(driver.get<QWidget>("readingDialog"), "dialect.png");
    closeWith(driver, "cancelReading");

    showColumnsPage(driver);
    driver.click("adoptTypes");
    driver.clickItem("columnTable", QStringLiteral("insured"));
    enterInto(driver, "loadAs", "customer");
    driver.clickItem("columnTable", QStringLiteral("comments"));
    enterInto(driver, "typeSize", "30");
    driver.click("saveRecipeButton");
    keep(driver.get<QWidget>("recipeDialog"), "recipe.png");
    closeWith(driver, "saveRecipeNow");
    driver.get<QWidget>("rejectedValues").setFocus();
    keep(driver.window(), "columns.png");
}

} // namespace rowmend
