#pragma once

#include "widgets/review/decider.h"

#include <QAction>

#include <array>

class QMenu;
class QMenuBar;

namespace rowmend {

// Holds the actions of the Review page, which its menus, buttons and shortcuts share.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostCandidates = 4;

    explicit ReviewActions(ReviewSession& session);

    // The actions are disabled while another page is shown, so that no key decides on a hidden record.
    void setActive(bool active);

    void addMenusTo(QMenuBar& bar);
    // Adds the actions that join, split and drop lines.
    void addLineActionsTo(QMenu& menu);
    // Adds the actions that decide all held-back records of the selected one's kind.
    void addHeldBackActionsTo(QMenu& menu);

    Decider decider;
    QAction undo;
    QAction redo;
    QAction copy;
    QAction copyRecords;
    QAction copyRaw;
    QAction find;
    QAction findNext;
    QAction findPrevious;
    QAction goToLine;
    QAction next;
    QAction previous;
    QAction leastSureFirst;
    QAction onlyMatching;
    QAction onlyValue;
    QAction recordView;
    std::array<QAction, mostCandidates> choose;
    QAction accept;
    QAction acceptAlike;
    QAction acceptHeldBack;
    QAction quarantineHeldBack;
    QAction dropHeldBack;
    QAction edit;
    QAction quarantine;
    QAction joinAbove;
    QAction joinBelow;
    QAction split;
    QAction splitInside;
    QAction drop;
    QAction putBack;
    QAction reset;

private:
    void defineEditing();
    void defineWalking();
    void defineDeciding();
    void rememberOrder(bool leastSure);
    void refresh();

    ReviewSession& m_session;
    bool m_active = true;
    JobRunner m_settingsWriter;
};

} // namespace rowmend
