#include "widgets/feeds/feeds_card.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/workspace/recipe_store.h"
#include "widgets/common/day_span.h"
#include "widgets/common/marks.h"
#include "widgets/forms/job_status.h"
#include "widgets/forms/schedule_picker.h"

namespace rowmend {
namespace {

Badge timingBadge(const Feed& feed)
{
    if (!feed.due.isValid())
        return {feed.recipe ? FeedsCard::tr("No deadline") : FeedsCard::tr("No recipe")};
    return feed.due < QDateTime::currentDateTimeUtc() ? Badge{FeedsCard::tr("Late"), Tone::Warning}
                                                      : Badge{FeedsCard::tr("On time"), Tone::Good};
}

QString nextFileText(const Feed& feed)
{
    if (feed.due.isValid())
        return momentText(feed.due) + QStringLiteral(" · ") +
               SchedulePicker::textOf(toQt(feed.recipe->expected.timing()));
    return feed.likelyNext.isValid()
               ? FeedsCard::tr("About %1, going by the last files").arg(momentText(feed.likelyNext))
               : (feed.recipe ? QString() : FeedsCard::tr("Save a recipe to set when files are due"));
}

class DueDialog : public FormDialog {
public:
    DueDialog(const Recipe& recipe, const Workspace& workspace, QWidget* parent)
        : FormDialog("dueDialog", FeedsCard::tr("When files are due"), parent)
    {
        auto* picker = new SchedulePicker("feedDue", FeedsCard::tr("At no set time"),
                                          toQt(recipe.expected.timing()), SchedulePicker::Gap::Offered);
        QLabel* remark = paragraph("caption", picker->remark());
        auto* status = new JobStatus("dueStatus");
        auto* save = pushButton("saveDue", FeedsCard::tr("Save"));
        QVBoxLayout* body = columnIn(nullptr, {}, 10);
        addWidgets(
            *body,
            {paragraph("muted",
                       FeedsCard::tr("A watch raises an alert if the feed’s file has not come by then.")),
             picker, remark});
        body->addStretch();
        body->addWidget(status);
        layOut(FeedsCard::tr("When are the files of %1 due?").arg(recipe.name), body,
               {rejectButton("cancelDue", FeedsCard::tr("Cancel")), save}, 0, {36, 15});
        connect(picker, &SchedulePicker::changed, this, [=] {
            remark->setText(picker->remark());
            save->setEnabled(picker->words().has_value());
        });
        connect(save, &QPushButton::clicked, this, [=, this, name = recipe.name] {
            status->start(
                {},
                [name, workspace, words = picker->words().value_or(QString())](const Control&) {
                    Recipe stored = loadRecipe(workspace, name);
                    stored.expected.setTiming(words.toStdString());
                    saveRecipe(workspace, stored);
                },
                [this] { accept(); });
        });
    }
};

} // namespace

FeedsCard::FeedsCard(Workspace workspace)
    : ListCard(tr("Feeds"), "feedsSummary", "noFeeds"), m_workspace(std::move(workspace)),
      m_due(addButton("setDue", tr("When files are &due…"))),
      m_list(new TextTable("feeds", tr("Feeds"), {tr("Status"), tr("Feed"), tr("Next file")})),
      m_files(new TextTable("feedFiles", tr("Last files"),
                            {tr("Status"), tr("Last files"), tr("Records"), tr("When")}, {2}))
{
    setContent(halvesOf(m_list, m_files));
    m_list->onRowChanged(this, &FeedsCard::showFiles);
    connect(m_due, &QPushButton::clicked, this, &FeedsCard::askWhenDue);
}

void FeedsCard::setFeeds(const std::vector<Feed>& feeds)
{
    m_feeds = feeds;
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const Feed& feed : feeds) {
        const Badge state = timingBadge(feed);
        rows.append({state.text, feed.name, nextFileText(feed)});
        tones += state.tone;
    }
    m_list->updateRows(rows, tones, 1);
    if (rows.isEmpty())
        showEmpty(tr("A feed is a series of files with the same layout. It appears here once you push a file "
                     "or save a recipe."));
    else
        showContent({numberText(rows.size())});
    showFiles();
}

void FeedsCard::showFiles()
{
    const Feed* const feed = m_list->chosenIn(m_feeds);
    QList<QStringList> rows;
    QList<Tone> tones;
    for (const Run& run : feed != nullptr ? std::span(feed->files) : std::span<const Run>()) {
        const Badge state = badgeOf(run);
        rows.append({state.text, pathOf(run), numberText(run.records), momentText(run.time)});
        tones += state.tone;
    }
    m_files->updateRows(rows, tones, 1);
    m_due->setVisible(feed != nullptr);
    m_due->setEnabled(feed != nullptr && feed->recipe);
    m_due->setToolTip(m_due->isEnabled() ? QString()
                                         : tr("Open one of its files, and choose Save as recipe first"));
}

void FeedsCard::askWhenDue()
{
    auto* dialog = new DueDialog(*m_list->chosenIn(m_feeds)->recipe, m_workspace, window());
    connect(dialog, &QDialog::accepted, this, &FeedsCard::recipeChanged);
    dialog->open();
}

} // namespace rowmend
