#include "widgets/reading/reading_form.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

// Returns the option's value, or an empty string for detection.
QString wordsIn(const QComboBox& box)
{
    const int offer = box.findText(box.currentText());
    return offer < 0 ? box.currentText() : box.itemData(offer).toString();
}

Kind repairOf(const QListWidgetItem& item)
{
    return static_cast<Kind>(item.data(Qt::UserRole).toInt());
}

} // namespace

ReadingForm::ReadingForm()
    : m_form(formIn(this)),
      m_fixMojibake(named(new QCheckBox(tr("Mend mo&jibake, such as Ã© for é")), "fixMojibake")),
      m_repairs(checkList("repairs"))
{
    addSettings();
    for (const char* const key : {"member", "sheet", "section"})
        m_form->setRowVisible(&boxOf(key), false);
    m_form->addRow(m_fixMojibake);
    connect(m_fixMojibake, &QCheckBox::toggled, this, &ReadingForm::changed);
    addRepairs();
}

void ReadingForm::addSettings()
{
    const QString none = tr("None");
    const QString oneCharacter = tr("The quote and the escape are each one ASCII character.");
    Offers encodings;
    for (const char* name :
         {"UTF-8",        "UTF-16LE",     "UTF-16BE",   "windows-1252", "windows-1250", "windows-1251",
          "windows-1254", "windows-1257", "ISO-8859-1", "ISO-8859-2",   "ISO-8859-15",  "IBM850",
          "macintosh",    "Shift_JIS",    "GB18030",    "Big5",         "EUC-KR",       "IBM037",
          "IBM273",       "IBM500",       "IBM1047"})
        encodings.emplace_back(toQt(name), toQt(name));
    addSetting("member", tr("&File in archive"), {}, {});
    addSetting("sheet", tr("Sheet"), {}, {});
    addSetting("section", tr("Section"), {}, tr("Give the section as a number from 1 on."));
    addSetting("encoding", tr("&Encoding"), encodings,
               tr("That is not a known encoding. Use a name such as UTF-8, windows-1252 or Shift_JIS."));
    addSetting("delimiter", tr("&Delimiter"),
               {{tr("Comma"), u","_s},
                {tr("Semicolon"), u";"_s},
                {tr("Tab"), u"tab"_s},
                {tr("Pipe"), u"|"_s},
                {tr("Space"), u"space"_s},
                {tr("Ctrl-A"), u"\\x01"_s}},
               tr("The delimiter cannot hold a line break."));
    addSetting("widths", tr("Fixed &widths"), {},
               tr("Give the width of each column, with commas between them, such as 8,20,12."));
    addSetting("terminator", tr("&Terminator"),
               {{tr("Line break alone"), u"none"_s},
                {tr("Ctrl-B"), u"\\x02"_s},
                {tr("Record separator"), u"\\x1e"_s}},
               tr("The terminator cannot have a line break inside it."));
    addSetting("quote", tr("&Quote"),
               {{tr("Double quote"), u"\""_s}, {tr("Single quote"), u"'"_s}, {none, u"none"_s}},
               oneCharacter);
    addSetting("escape", tr("E&scape"), {{tr("Backslash"), u"\\"_s}, {none, u"none"_s}}, oneCharacter);
    addSetting("header", tr("&Header line"),
               {{u"1"_s, u"1"_s},
                {u"2"_s, u"2"_s},
                {u"3"_s, u"3"_s},
                {u"1-2"_s, u"1-2"_s},
                {u"1-3"_s, u"1-3"_s},
                {none, u"none"_s}},
               tr("Give the header line as a number from 1 on, or several lines as the first and the last, "
                  "such as 3-5."));
    addSetting("columns", tr("Col&umns"), {},
               tr("Give the columns as a number from 1 to %1.").arg(numberText(maxColumns)));
    addSetting("unnamed_column", tr("U&nnamed column"), {{u"1"_s, u"1"_s}},
               tr("Give the unnamed column as a number from 1 to %1.").arg(numberText(maxColumns)));
    addSetting(
        "line_breaks", tr("&Line breaks"),
        {{tr("Become a space"), u"space"_s}, {tr("Are kept"), u"keep"_s}, {tr("Are taken out"), u"join"_s}},
        tr("Choose from the list what becomes of line breaks."));
    boxOf("terminator").setToolTip(tr("What ends each record. Choose from the list, or type your own."));
    boxOf("widths").setToolTip(tr("The number of characters in each column, such as 8,20,12"));
    boxOf("header").setToolTip(
        tr("The line of the column names, or the lines to join them from, such as 3-5"));
    boxOf("unnamed_column").setToolTip(tr("The number of a column that the header has no name for"));
    boxOf("line_breaks").setToolTip(tr("What becomes of a line break that split a record"));
}

void ReadingForm::addSetting(const char* key, const QString& title, const Offers& offers,
                             const QString& error)
{
    auto* box = named(new QComboBox, key);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // A completer would turn a typed S into "Semicolon".
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setToolTip(tr("Choose from the list, or type your own"));
    box->addItem(tr("Detect"), QString());
    for (const auto& [text, words] : offers)
        box->addItem(text, words);
    addField(*m_form, title, box);
    m_settings.push_back(
        {&*std::ranges::find(readOptionSpecs(), key, &OptionSpec<ReadOptions>::key), box, error});
    // The detected value is a placeholder, so that the user need not delete it before typing.
    box->clearEditText();
    box->lineEdit()->setPlaceholderText(box->itemText(0));
    connect(box, &QComboBox::editTextChanged, this, [this, box](const QString& text) {
        if (text == box->itemText(0))
            box->clearEditText();
        else
            emit changed();
    });
}

void ReadingForm::addRepairs()
{
    for (const KindInfo& info : kindTable) {
        if (info.setting != Switch::Optional)
            continue;
        auto* item = new QListWidgetItem(kindTitle(info.kind), m_repairs);
        item->setData(Qt::UserRole, static_cast<int>(info.kind));
        item->setCheckState(Qt::Checked);
    }
    QLabel* title = plainLabel("muted", tr("&Repairs to make"));
    title->setBuddy(m_repairs);
    m_repairs->setAccessibleName(tr("Repairs to make"));
    m_repairs->setMinimumHeight(3 * fontMetrics().height());
    m_form->addRow(title);
    m_form->addRow(m_repairs);
    connect(m_repairs, &QListWidget::itemChanged, this, &ReadingForm::changed);
}

QComboBox& ReadingForm::boxOf(std::string_view key) const
{
    return *std::ranges::find(m_settings, key, [](const Setting& each) { return each.words->key; })->box;
}

void ReadingForm::setOptions(const ReadOptions& options)
{
    m_given = options;
    QSignalBlocker quiet(this);
    for (const Setting& setting : m_settings) {
        const QString words = toQt(setting.words->give(options));
        const int offer = words.isEmpty() ? 0 : setting.box->findData(words);
        setting.box->setCurrentIndex(offer);
        setting.box->setEditText(offer < 0 ? words : setting.box->itemText(offer));
    }
    m_fixMojibake->setChecked(options.heal.fixMojibake);
    for (int row = 0; row < m_repairs->count(); ++row) {
        QListWidgetItem& item = *m_repairs->item(row);
        item.setCheckState(options.heal.repairsOff.has(repairOf(item)) ? Qt::Unchecked : Qt::Checked);
    }
    quiet.unblock();
    emit changed();
}

ReadOptions ReadingForm::options(QString& error) const
{
    ReadOptions options{.heal = {.repairsOff = m_given.heal.repairsOff,
                                 .acceptSuggestions = m_given.heal.acceptSuggestions,
                                 .fixMojibake = m_fixMojibake->isChecked()}};
    for (const Setting& setting : m_settings) {
        if (const QString words = wordsIn(*setting.box);
            !words.isEmpty() && !setting.words->take(options, words.toStdString()))
            error = setting.error;
    }
    if (error.isEmpty() && !marksAreDistinct(options.heal.dialect))
        error = tr("The delimiter must differ from the quote and from the escape.");
    for (int row = 0; row < m_repairs->count(); ++row) {
        const QListWidgetItem& item = *m_repairs->item(row);
        item.checkState() == Qt::Checked ? options.heal.repairsOff.remove(repairOf(item))
                                         : options.heal.repairsOff.add(repairOf(item));
    }
    return options;
}

void ReadingForm::setWidths(const ColumnWidths& widths)
{
    // Without a boundary, detection would bring them all back.
    QSignalBlocker quiet(this);
    boxOf("columns").setEditText(widths.empty() ? u"1"_s : QString());
    boxOf("delimiter").clearEditText();
    boxOf("widths").setEditText(toQt(widthsWords(widths)));
    quiet.unblock();
    emit changed();
}

void ReadingForm::offer(std::string_view key, const Offers& offers)
{
    QComboBox& box = boxOf(key);
    const QString words = wordsIn(box);
    if (!offers.empty()) {
        while (box.count() > 1)
            box.removeItem(1);
        for (const auto& [title, value] : offers)
            box.addItem(title, value);
        const int chosen = box.findData(words);
        box.setEditText(chosen > 0 ? box.itemText(chosen) : words);
    }
    m_form->setRowVisible(&box, box.count() > 2 || !words.isEmpty());
}

// A setting that cannot apply to the file is hidden.
void ReadingForm::showSettingsFor(const ReadingPreview& preview)
{
    Offers members;
    for (const std::string& member : preview.members)
        members.emplace_back(toQt(member), toQt(member));
    offer("member", members);
    Offers sheets;
    for (const Sheet& sheet : preview.sheets)
        sheets.emplace_back(sheetTitle(sheet), toQt(sheet.name));
    offer("sheet", sheets);
    Offers sections;
    for (const FileSection& section : preview.sections)
        sections.emplace_back(sectionTitle(sections.size() + 1, section),
                              QString::number(sections.size() + 1));
    if (!sections.empty())
        sections.emplace_back(tr("All, as one table"), u"all"_s);
    offer("section", sections);
    if (!preview.failure.isEmpty())
        return;
    const bool isText = !preview.cells || preview.cells->format == CellFormat::FixedWidth;
    const bool hasWidths = !wordsIn(boxOf("widths")).isEmpty();
    const auto show = [this](const char* key, bool applies) { m_form->setRowVisible(&boxOf(key), applies); };
    show("encoding", !preview.cells || preview.cells->format != CellFormat::Workbook);
    show("widths", isText);
    for (const char* const key : {"delimiter", "columns"})
        show(key, isText && !hasWidths);
    for (const char* const key : {"terminator", "quote", "escape", "unnamed_column", "line_breaks"})
        show(key, !preview.cells);
    // Quotes, delimiters and line breaks cannot go astray in cells.
    const KindSet repairsOfCells{Kind::MisalignedLine, Kind::WrongEncoding, Kind::Mojibake, Kind::FileMark};
    for (int row = 0; row < m_repairs->count(); ++row) {
        const Kind kind = repairOf(*m_repairs->item(row));
        m_repairs->item(row)->setHidden(preview.cells && infoOf(kind).category == Category::Repairable &&
                                        !repairsOfCells.has(kind));
    }
}

void ReadingForm::showDetected(const ReadingPreview& preview)
{
    const QSignalBlocker quiet(this);
    showSettingsFor(preview);
    ReadOptions found{
        .open = {.encoding = preview.encoding, .terminator = preview.terminator},
        .heal = {.dialect = choicesOf(preview.dialect),
                 .lineBreaks = preview.dialect.wrappedAt.isSet() ? LineBreaks::Join : LineBreaks::Space}};
    if (preview.cells) {
        found.open.sheet = preview.cells->sheet;
        found.open.widths = preview.cells->widths;
        found.heal.dialect.delimiter.reset();
    }
    for (const Setting& setting : m_settings) {
        QComboBox& box = *setting.box;
        const QString words = preview.failure.isEmpty() ? toQt(setting.words->give(found)) : QString();
        if (!box.currentText().isEmpty())
            continue;
        const int offer = box.findData(words);
        const QString title =
            words.isEmpty() ? tr("Detect") : tr("Detect: %1").arg(offer < 0 ? words : box.itemText(offer));
        box.setItemText(0, title);
        box.lineEdit()->setPlaceholderText(title);
    }
}

} // namespace rowmend
