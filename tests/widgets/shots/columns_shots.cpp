#include "tests/widgets/shots/columns_shots.h"

#include "tests/widgets/shots/picture.h"
#include "tests/widgets/support/form_steps.h"

#include <QDir>

namespace rowmend {

void takeColumnsShots(const QDir& folder)
{
    const WindowDriver driver;
    driver.window().resize(1400, 760);
    driver.click("openSamplesButton");
    driver.waitUntilInspected();
    driver.click("readAsButton");
    WindowDriver::waitUntil([&] { return driver.text("previewOutcome").contains(u"healed"); }, "the preview");
    keepPicture(driver.get<QWidget>("readingDialog"), folder, "dialect.png");
    closeWith(driver, "cancelReading");

    showColumnsPage(driver);
    driver.click("adoptTypes");
    driver.click("useKey");
    driver.clickItem("columnTable", QStringLiteral("insured"));
    enterInto(driver, "loadAs", "customer");
    driver.clickItem("columnTable", QStringLiteral("comments"));
    enterInto(driver, "typeSize", "30");
    driver.click("saveRecipeButton");
    keepPicture(driver.get<QWidget>("recipeDialog"), folder, "recipe.png");
    closeWith(driver, "saveRecipeNow");
    driver.get<QWidget>("rejectedValues").setFocus();
    keepPicture(driver.window(), folder, "columns.png");
}

} // namespace rowmend
