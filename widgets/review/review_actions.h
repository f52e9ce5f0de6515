#pragma once

#include "widgets/review/decider.h"

#include <QAction>

#include <array>

class QMenu;
class QMenuBar;

namespace rowmend {

// What a person can do in a review, for menus, buttons and keys alike.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostReadings = 4;

    explicit ReviewActions(ReviewSession& session);

    // While another page is shown, no key may decide on what cannot be seen.
    void setActive(bool active);

    void addMenusTo(QMenuBar& bar);
    // Those that join, split and drop lines.
    void addLineActionsTo(QMenu& menu);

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
    QAction recordView;
    std::array<QAction, mostReadings> choose;
    QAction accept;
    QAction acceptAlike;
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
    Background m_settingsWriter;
};

} // namespace rowmend
