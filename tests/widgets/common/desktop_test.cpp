#include "tests/widgets/common/desktop_test.h"

#include "app/window_translations.h"
#include "tests/support/made_up_runs.h"
#include "tests/widgets/support/colour_vision.h"
#include "tests/widgets/support/private_portal.h"
#include "tests/widgets/support/suites.h"
#include "tests/widgets/support/window_driver.h"
#include "widgets/audit/run_table.h"
#include "widgets/common/icons.h"
#include "widgets/common/palettes.h"
#include "widgets/common/shortcut_list.h"
#include "widgets/common/system_scheme.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QActionGroup>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<DesktopTests> desktopSuite("desktop");

void letJobsEnd()
{
    for (int round = 0; round < 3; ++round) {
        JobRunner::waitForAll();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

// The inner parts of Qt's own compound controls go by their owner's name.
bool isInnerPart(const QWidget* widget)
{
    for (const QWidget* owner = widget->parentWidget(); owner != nullptr; owner = owner->parentWidget()) {
        if (qobject_cast<const QComboBox*>(owner) != nullptr ||
            qobject_cast<const QAbstractSpinBox*>(owner) != nullptr ||
            qobject_cast<const QLineEdit*>(owner) != nullptr)
            return true;
    }
    return widget->focusProxy() != nullptr || qobject_cast<const QHeaderView*>(widget) != nullptr;
}

bool hasSpokenName(QWidget* widget)
{
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
    // Qt gives a combo box's value as its name.
    if (qobject_cast<QComboBox*>(widget) != nullptr)
        return !widget->accessibleName().isEmpty() || !spoken->relations(QAccessible::Label).isEmpty();
    return !spoken->text(QAccessible::Name).trimmed().isEmpty();
}

// Hidden ones too, but for buttons, which get their words when they are shown.
QStringList controlsWithoutNames(const QWidget& root)
{
    QStringList nameless;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const bool waits = !widget->isVisible() && qobject_cast<QAbstractButton*>(widget) != nullptr;
        if (widget->focusPolicy() != Qt::NoFocus && !waits && !isInnerPart(widget) && !hasSpokenName(widget))
            nameless +=
                u"%1 “%2” in %3"_s.arg(QLatin1String(widget->metaObject()->className()), widget->objectName(),
                                       QLatin1String(widget->parent()->metaObject()->className()));
    }
    return nameless;
}

// Of the dialog or panel that each command with an ellipsis opens. File dialogs are Qt's own.
QStringList namelessBehindCommands(const WindowDriver& driver)
{
    QStringList nameless;
    for (const QMenu* menu : driver.window().menuBar()->findChildren<QMenu*>()) {
        for (QAction* command : menu->actions()) {
            if (!command->isEnabled() || !command->text().endsWith(u'…'))
                continue;
            command->trigger();
            letJobsEnd();
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (qobject_cast<QFileDialog*>(dialog) == nullptr)
                nameless += controlsWithoutNames(driver.window());
            if (dialog != nullptr)
                dialog->reject();
            letJobsEnd();
        }
    }
    return nameless;
}

QStringList shortcutRows(const WindowDriver& driver)
{
    QStringList rows;
    for (QTreeWidgetItemIterator row(&driver.get<QTreeWidget>("shortcutTree"),
                                     QTreeWidgetItemIterator::NotHidden |
                                         QTreeWidgetItemIterator::NoChildren);
         *row != nullptr; ++row)
        rows += (*row)->text(1);
    return rows;
}

} // namespace

void DesktopTests::followsThePortalsColourScheme()
{
    const WindowDriver driver;
    saveRun(driver.workspace(), madeUpRun(u"claims"_s, 0, 100, 5));
    driver.click("showAuditButton");
    const auto chartGround = [&] {
        return driver.get<QWidget>("daysChart").grab().toImage().pixelColor(8, 6);
    };
    QCOMPARE(chartGround(), lightColours().card);

    PrivatePortal portal(1);
    SystemScheme scheme(portal.connectClient());
    QTRY_COMPARE(chartGround(), darkColours().card);
    portal.change(2);
    QTRY_COMPARE(chartGround(), lightColours().card);
    portal.change(1);
    QTRY_COMPARE(colours().card, darkColours().card);
    applyTheme(Theme::Light);
    QCOMPARE(colours().card, lightColours().card);
    applyTheme(Theme::System);
    QCOMPARE(colours().card, darkColours().card);
    portal.change(0);
    QTRY_COMPARE(colours().card, lightColours().card);
}

void DesktopTests::coloursStayApartForColourBlindUsers()
{
    constexpr double leastDistance = 25;
    QVERIFY(colourDistance(0xC03020U, 0x607818U, visions[0]) > leastDistance);
    QVERIFY(colourDistance(0xC03020U, 0x607818U, visions[2]) < leastDistance);
    for (const Colours* set : {&lightColours(), &darkColours()}) {
        for (const Vision& vision : visions) {
            for (std::size_t tone = 0; tone < toneCount; ++tone) {
                const QColor& solid = set->tones[tone].solid;
                QVERIFY2(colourDistance(solid, set->card, vision) >= leastDistance, qPrintable(solid.name()));
                for (std::size_t other = 0; other < tone; ++other)
                    QVERIFY2(colourDistance(solid, set->tones[other].solid, vision) >= leastDistance,
                             qPrintable(solid.name() + set->tones[other].solid.name()));
            }
        }
    }
}

void DesktopTests::textHasEnoughContrast()
{
    constexpr double leastContrast = 4.5; // WCAG's level AA.
    for (const Colours* set : {&lightColours(), &darkColours()}) {
        std::vector<std::pair<QColor, QColor>> uses{{set->text, set->card},
                                                    {set->muted, set->card},
                                                    {set->muted, set->canvas},
                                                    {Qt::white, set->primary}};
        for (const Shades& shades : set->tones)
            uses.insert(uses.end(), {{shades.ink, set->card},
                                     {shades.ink, shades.pill},
                                     {shades.ink, shades.wash},
                                     {set->text, shades.pill},
                                     {set->muted, shades.wash}});
        for (const Vision& vision : visions) {
            for (const auto& [ink, ground] : uses)
                QVERIFY2(textContrast(ink, ground, vision) >= leastContrast,
                         qPrintable(ink.name() + ground.name()));
        }
    }
}

void DesktopTests::iconsFollowTheThemeAndTheScale()
{
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        const QFileInfoList files = QDir(u":/icons"_s).entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QImage icon = iconNamed(qPrintable(file.baseName())).pixmap({16, 16}, 2).toImage();
            QCOMPARE(icon.size(), QSize(32, 32));
            bool inked = false;
            for (int pixel = 0; pixel < 32 * 32; ++pixel)
                inked |= icon.pixelColor(pixel % 32, pixel / 32) == colours()[Tone::Neutral].ink;
            QVERIFY2(inked, qPrintable(file.fileName()));
        }
    }
}

void DesktopTests::everyControlHasAnAccessibleName()
{
    const WindowDriver driver;
    QStringList nameless = controlsWithoutNames(driver.window());
    driver.open(driver.write("claims.psv", dirtyClaims()));
    nameless += namelessBehindCommands(driver);
    driver.click("pushButton");
    driver.approve();
    nameless += controlsWithoutNames(driver.window());
    driver.closeDialog();
    for (QAction* page : driver.get<QWidget>("showAuditButton").actions().first()->actionGroup()->actions()) {
        page->trigger();
        letJobsEnd();
        nameless += controlsWithoutNames(driver.window());
    }
    driver.click("showAuditButton");
    QTest::keyClick(&driver.get<RunTable>("runTable"), Qt::Key_Home);
    QTest::keyClick(&driver.get<RunTable>("runTable"), Qt::Key_Return);
    showShortcutList(driver.window());
    driver.get<QWidget>("runDialog");
    nameless += controlsWithoutNames(driver.window());
    nameless.removeDuplicates();
    QCOMPARE(nameless.join(u"; "_s), QString());

    new QLineEdit(&driver.window());
    QCOMPARE(controlsWithoutNames(driver.window()).size(), 1);
}

void DesktopTests::theShortcutListCanBeSearched()
{
    const WindowDriver driver;
    showShortcutList(driver.window());
    QVERIFY(shortcutRows(driver).contains(u"Ctrl+Q"));
    auto& search = driver.get<QLineEdit>("shortcutSearch");
    QTest::keyClicks(&search, u"quit"_s);
    QCOMPARE(shortcutRows(driver), QStringList{u"Ctrl+Q"_s});
    QTest::keyClicks(&search, u"zz"_s);
    QVERIFY(driver.shown("noShortcut") != nullptr);
}

void DesktopTests::theEnvironmentChoosesTheLanguage()
{
    const auto languageUnder = [](const QString& settings) {
        QProcessEnvironment environment;
        for (const QString& setting : settings.split(u' '))
            environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
        return chooseLanguage(environment, {u"de"_s, u"en"_s, u"es"_s});
    };
    QCOMPARE(languageUnder(u"LANG=de_AT.UTF-8 LC_ALL="_s), u"de"_s);
    QCOMPARE(languageUnder(u"LANG=de_DE LC_MESSAGES=es_MX"_s), u"es"_s);
    QCOMPARE(languageUnder(u"LC_ALL=de_DE@euro LC_MESSAGES=es_MX"_s), u"de"_s);
    QCOMPARE(languageUnder(u"LANGUAGE=fr:es:de LC_ALL=C.UTF-8"_s), u"es"_s);
    QCOMPARE(languageUnder(u"LANGUAGE=en_GB:de LANG=de_DE"_s), u"en"_s);
    QCOMPARE(languageUnder(u"LANGUAGE=de LC_ALL=C"_s), u"en"_s);
    QCOMPARE(languageUnder(u"LANG=fr_FR.UTF-8"_s), u"en"_s);
}

} // namespace rowmend
