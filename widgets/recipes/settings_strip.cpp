#include "widgets/recipes/settings_strip.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/recipes/settings_actions.h"

#include <QComboBox>

namespace rowmend {
namespace {

QString unreadContentsOf(const SourceFile& file)
{
    // A question about sheets or tables lists them itself.
    return file.review && !file.waitsForAnswer() ? unreadContentsText(*file.review) : QString();
}

} // namespace

SettingsStrip::SettingsStrip(FileList& files, SettingsActions& actions, Presence presence)
    : m_files(files), m_presence(presence), m_state(named(plainLabel("pill"), "setupState")),
      m_text(named(paragraph("plain"), "setupText")), m_recipeChoice(named(new QComboBox, "rivalRecipes")),
      m_use(pushButton("useRival", tr("Use it"))),
      m_showQuestion(pushButton("showQuestion", tr("Show the question"))),
      m_addColumns(new ActionButton(&actions.addColumns)), m_share(new ActionButton(&actions.share)),
      m_changeAnswer(new ActionButton(&actions.changeAnswer)),
      m_readAs(named(new ActionButton(&actions.readAs), "readFailedAs")),
      m_forget(new ActionButton(&actions.forget)), m_recipes(new ActionButton(&actions.recipes))
{
    m_recipeChoice->setAccessibleName(tr("Recipes that match"));
    m_recipeChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    hide();
    auto* bar = withRole(new QFrame, "toolRow");
    columnIn(this, {}, 0)->addWidget(bar);
    QHBoxLayout* row = rowIn(bar, {12, 4, 12, 4}, 8);
    row->addWidget(m_state, 0, Qt::AlignVCenter);
    row->addWidget(m_text, 1);
    addWidgets(*row,
               {m_recipeChoice, withRole(m_use, "primary"), withRole(m_showQuestion, "primary"),
                withRole(m_addColumns, "primary"), m_share, m_changeAnswer, m_readAs, m_forget, m_recipes},
               Qt::AlignVCenter);

    connect(m_use, &QPushButton::clicked, this,
            [this, &actions] { actions.useRecipe(m_recipeChoice->currentData().toString()); });
    connect(m_showQuestion, &QPushButton::clicked, this, &SettingsStrip::questionWanted);
    connect(&files, &FileList::currentUpdated, this, &SettingsStrip::refresh);
    connect(&actions.share, &QAction::enabledChanged, this, &SettingsStrip::refresh);
}

// The Review page shows the question itself.
bool SettingsStrip::pointsToQuestion(const SourceFile& file) const
{
    return m_presence == Presence::Always && file.waitsForAnswer();
}

Badge SettingsStrip::remarkOn(const SourceFile& file) const
{
    if (file.stage == SourceFile::Stage::Failed)
        return {tr("Not read")};
    if (file.stage != SourceFile::Stage::Ready)
        return {};
    if (pointsToQuestion(file))
        return FileList::badgeOf(file);
    if (file.settings.origins)
        return {tr("Rejected rows"), Tone::Warning};
    if (!file.settings.ambiguousRecipes.isEmpty())
        return {tr("Choose a recipe"), Tone::Warning};
    if (file.drift.any() && !file.waitsForAnswer())
        return {tr("Column drift"), Tone::Warning};
    if (!unreadContentsOf(file).isEmpty())
        return {tr("One of several"), Tone::Warning};
    if (!file.answers.empty())
        return {tr("Answered"), Tone::Good};
    if (!file.settings.recipe.name.isEmpty())
        return {tr("Recipe")};
    if (file.settings.isOwn)
        return {tr("Own settings")};
    return m_presence == Presence::Always ? Badge{tr("No recipe")} : Badge();
}

QString SettingsStrip::textOn(const SourceFile& file) const
{
    if (file.stage == SourceFile::Stage::Failed)
        return tr("It may open with another encoding, header line, sheet or file of its archive.");
    if (pointsToQuestion(file))
        return tr("These columns are a guess until you say how the file is to be read.");
    if (const auto& origins = file.settings.origins)
        return tr("These rows did not reach table %1 in %2. Mend them, and choose Restage to send them back "
                  "under their original file and line.")
                   .arg(origins->settings.push.table, origins->settings.push.destination) +
               (origins->settings.push.key.empty() || origins->settings.push.mode == LoadMode::Merge
                    ? QString()
                    : u' ' + tr("To update the rows that have the same keys, change the mode there."));
    QString text = settingsText(file.settings);
    if (const QString& recipe = file.settings.recipe.name; !file.answers.empty())
        //: %1 is an answer, such as "Line 3 names the columns".
        text =
            recipe.isEmpty()
                ? tr("%1. Save a recipe, and the feed’s next files will not ask.")
                      .arg(file.answers.back().title)
                : tr("%1. The recipe “%2” keeps that for the feed.").arg(file.answers.back().title, recipe);
    text = (unreadContentsOf(file) + u' ' + text).trimmed();
    if (text.isEmpty())
        return tr("What you choose here holds for this file. Save it as a recipe for the feed’s next files.");
    if (file.drift.any() && !file.waitsForAnswer())
        //: %1 is such as "new in the file: tax".
        text += u' ' + tr("The file’s columns differ from the recipe’s (%1), so a push will ask first.")
                           .arg(driftText(file.drift));
    if (file.settings.isOwn && file.settings.recipe.push.addsColumns)
        text += u' ' + tr("A push adds or widens the table’s columns as it needs.");
    return text;
}

void SettingsStrip::offerRecipes(const QStringList& ambiguousRecipes)
{
    m_recipeChoice->setVisible(!ambiguousRecipes.isEmpty());
    m_use->setVisible(!ambiguousRecipes.isEmpty());
    if (std::exchange(m_offered, ambiguousRecipes) == ambiguousRecipes)
        return;
    m_recipeChoice->clear();
    for (const QString& name : ambiguousRecipes)
        m_recipeChoice->addItem(name, name);
    m_recipeChoice->addItem(tr("No recipe"), QString());
}

void SettingsStrip::refresh()
{
    const SharedFile& file = m_files.current();
    const Badge state = file ? remarkOn(*file) : Badge();
    if (state.text.isEmpty()) {
        hide();
        return;
    }
    const bool failed = file->stage == SourceFile::Stage::Failed;
    showBadge(m_state, state);
    m_text->setText(textOn(*file));
    offerRecipes(failed ? QStringList() : file->settings.ambiguousRecipes);
    m_showQuestion->setVisible(pointsToQuestion(*file));
    m_addColumns->setVisible(!failed && !file->drift.added.empty() && !file->waitsForAnswer());
    const bool isAnswered = !failed && !file->answers.empty();
    m_changeAnswer->setVisible(isAnswered);
    m_readAs->setVisible(failed || !unreadContentsOf(*file).isEmpty());
    m_share->setVisible(m_share->isEnabled() && file->settings.isOwn);
    m_recipes->setVisible(!file->settings.origins && m_share->isHidden());
    m_forget->setVisible(file->settings.isOwn && !failed && !isAnswered);
    show();
}

} // namespace rowmend
