#pragma once

#include "widgets/review/review_session.h"

#include <QAction>

#include <array>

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

    QAction next;
    QAction previous;
    QAction accept;
    QAction quarantine;
    QAction putBack;
    QAction reset;
    QAction undo;
    QAction redo;
    std::array<QAction, mostReadings> choose;

private:
    void refresh();

    ReviewSession& m_session;
    bool m_active = true;
};

} // namespace rowmend
