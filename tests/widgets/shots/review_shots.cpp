#include "tests/widgets/shots/review_shots.h"

#include "tests/widgets/support/exports.h"
#include "tests/widgets/support/review_driver.h"

#include <QDir>
#include <QPainter>

namespace rowmend {
namespace {

// With its open dialog, if it has one, over its middle.
void shootReview(const WindowDriver& driver, const QString& path)
{
    constexpr int untilPainted = 300;
    QTest::qWait(untilPainted);
    QPixmap picture = driver.window().grab();
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        QPainter painter(&picture);
        painter.fillRect(driver.window().rect(), QColor(0, 0, 0, 70));
        painter.drawPixmap(driver.window().rect().center() - dialog->rect().center(), dialog->grab());
    }
    if (!picture.save(path))
        throw std::runtime_error("Cannot write " + path.toStdString());
}

void shootExports(const QDir& folder)
{
    const WindowDriver driver;
    driver.open(driver.write("survey_2026.csv", sheetWithoutNames()));
    shootReview(driver, folder.filePath(QStringLiteral("question.png")));
    driver.open(driver.write("orders_0311.psv", ordersWithLogInside()));
    shootReview(driver, folder.filePath(QStringLiteral("cause.png")));
}

} // namespace

void takeReviewShots(const QDir& folder)
{
    shootExports(folder);
    const WindowDriver driver;
    driver.window().resize(1520, 880);
    driver.click("openSamplesButton");
    driver.waitUntilInspected();
    shootReview(driver, folder.filePath(QStringLiteral("review.png")));

    driver.window().resize(1280, 720);
    driver.press(Qt::Key_V);
    shootReview(driver, folder.filePath(QStringLiteral("record.png")));

    for (const Qt::Key key : {Qt::Key_V, Qt::Key_N, Qt::Key_E})
        driver.press(key);
    driver.get<QWidget>("fieldEditor");
    shootReview(driver, folder.filePath(QStringLiteral("edit.png")));
}

} // namespace rowmend
