#include "widgets/recipes/setup_strip.h"

#include "engine/jobs/wording/wording.h"
#include "widgets/recipes/setup_actions.h"

#include <QComboBox>

namespace rowmend {
namespace {

QString unreadMembersOf(const SourceFile& file)
{
    return file.review ? unreadMembersText(*file.review) : QString();
}

} // namespace

SetupStrip::SetupStrip(FileList& files, SetupActions& actions)
    : m_files(files), m_state(named(plainLabel("pill"), "setupState")),
      m_text(named(paragraph("plain"), "setupText")), m_rivals(named(new QComboBox, "rivalRecipes")),
      m_use(named(new QPushButton(tr("Use it")), "useRival")),
      m_showQuestion(named(new QPushButton(tr("Show the question")), "showQuestion")),
      m_changeAnswer(new ActionButton(&actions.changeAnswer)),
      m_readAs(named(new ActionButton(&actions.readAs), "readFailedAs")),
      m_forget(new ActionButton(&actions.forget)), m_recipes(new ActionButton(&actions.recipes))
{
    m_rivals->setAccessibleName(tr("Recipes that match"));
    m_rivals->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* bar = withRole(new QFrame, "toolRow");
    columnIn(this, {}, 0)->addWidget(bar);
    QHBoxLayout* row = rowIn(bar, {12, 4, 12, 4}, 8);
    row->addWidget(m_state, 0, Qt::AlignVCenter);
    row->addWidget(m_text, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_rivals, withRole(m_use, "primary"),
                                                            withRole(m_showQuestion, "primary"),
                                                            m_changeAnswer, m_readAs, m_forget, m_recipes})
        row->addWidget(control, 0, Qt::AlignVCenter);

    connect(m_use, &QPushButton::clicked, this,
            [this, &actions] { actions.useRecipe(m_rivals->currentData().toString()); });
    connect(m_showQuestion, &QPushButton::clicked, this, &SetupStrip::questionWanted);
    connect(&files, &FileList::currentUpdated, this, &SetupStrip::refresh);
    refresh();
}

void SetupStrip::setPresence(Presence presence)
{
    m_presence = presence;
    refresh();
}

// The Review page shows the question itself.
bool SetupStrip::pointsToQuestion(const SourceFile& file) const
{
    return m_presence == Presence::Always && file.waitsForAnswer();
}

Badge SetupStrip::remarkOn(const SourceFile& file) const
{
    if (file.stage == SourceFile::Stage::Failed)
        return {tr("Not read")};
    if (file.stage != SourceFile::Stage::Ready)
        return {};
    if (pointsToQuestion(file))
        return FileList::badgeOf(file);
    if (file.setup.origins)
        return {tr("Rejected rows"), Tone::Warning};
    if (!file.setup.rivals.isEmpty())
        return {tr("Choose a recipe"), Tone::Warning};
    if (file.drift.any() && !file.waitsForAnswer())
        return {tr("Column drift"), Tone::Warning};
    if (!unreadMembersOf(file).isEmpty())
        return {tr("One file of several"), Tone::Warning};
    if (!file.answers.empty())
        return {tr("Answered"), Tone::Good};
    if (!file.setup.recipe.name.isEmpty())
        return {tr("Recipe"), Tone::Accent};
    if (file.setup.isOwn)
        return {tr("Own settings")};
    return m_presence == Presence::Always ? Badge{tr("No recipe")} : Badge();
}

QString SetupStrip::textOn(const SourceFile& file) const
{
    if (file.stage == SourceFile::Stage::Failed)
        return tr("If it is delimited text, it may open with another encoding, header line or file of its "
                  "archive.");
    if (pointsToQuestion(file))
        return tr("These columns are a guess until you say how the file is to be read.");
    if (const auto& origins = file.setup.origins)
        return tr("These rows did not reach table %1 in %2. Mend them, and choose Restage to send them back "
                  "under their original file and line.")
            .arg(origins->settings.push.table, origins->settings.push.destination);
    QString text = setupText(file.setup);
    if (const QString& recipe = file.setup.recipe.name; !file.answers.empty())
        //: %1 is an answer, such as "Line 3 names the columns".
        text =
            recipe.isEmpty()
                ? tr("%1. Save a recipe, and the feed’s next files will not ask.")
                      .arg(file.answers.back().title)
                : tr("%1. The recipe “%2” keeps that for the feed.").arg(file.answers.back().title, recipe);
    text = (unreadMembersOf(file) + u' ' + text).trimmed();
    if (text.isEmpty())
        return tr("What you choose here holds for this file. Save it as a recipe for the feed’s next files.");
    if (file.drift.any() && !file.waitsForAnswer())
        //: %1 is such as "added: tax; missing: fee".
        text += u' ' + tr("The file’s columns differ from the recipe’s (%1), so a push will ask first.")
                           .arg(driftText(file.drift));
    return text;
}

void SetupStrip::offerRivals(const QStringList& rivals)
{
    m_rivals->setVisible(!rivals.isEmpty());
    m_use->setVisible(!rivals.isEmpty());
    if (std::exchange(m_offered, rivals) == rivals)
        return;
    m_rivals->clear();
    for (const QString& name : rivals)
        m_rivals->addItem(name, name);
    m_rivals->addItem(tr("No recipe"), QString());
}

void SetupStrip::refresh()
{
    const SharedFile& file = m_files.current();
    const Badge state = file && m_presence != Presence::Never ? remarkOn(*file) : Badge();
    if (state.text.isEmpty()) {
        hide();
        return;
    }
    const bool failed = file->stage == SourceFile::Stage::Failed;
    showBadge(m_state, state);
    m_text->setText(textOn(*file));
    offerRivals(failed ? QStringList() : file->setup.rivals);
    m_showQuestion->setVisible(pointsToQuestion(*file));
    const bool isAnswered = !failed && !file->answers.empty();
    m_changeAnswer->setVisible(isAnswered);
    m_readAs->setVisible(failed || !unreadMembersOf(*file).isEmpty());
    m_recipes->setVisible(!file->setup.origins);
    m_forget->setVisible(file->setup.isOwn && !failed && !isAnswered);
    show();
}

} // namespace rowmend
