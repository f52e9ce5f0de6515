#pragma once

#include "widgets/review/review_actions.h"

class QCheckBox;
class QLineEdit;

namespace rowmend {

// This is the base of the bars above the panes. It has one line edit, opens on demand, and closes with Esc.
class InputBar : public QFrame {
    Q_OBJECT

public:
    void open();

signals:
    void closed();

protected:
    // The line edit and the status label get the object names `name` + "Box" and `name` + "Status".
    InputBar(const QString& name, const QString& title);

    virtual void enter(bool shifted) = 0;
    virtual void escape() { dismiss(); }

    QLineEdit& box() const { return *m_box; }
    void addControl(QWidget* control) { m_controls->addWidget(control); }
    void showStatus(const QString& text, bool isProblem = false);
    void dismiss();
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_box;
    QLabel* m_status;
    QHBoxLayout* m_controls;
};

// Finds text or a regular expression, starting at the selection.
class FindBar : public InputBar {
    Q_OBJECT

public:
    FindBar(ReviewSession& session, ReviewActions& actions);

    void stop();
    void escape() override;

protected:
    void enter(bool shifted) override { search(!shifted); }

private:
    void search(bool forward);
    void start(Turn turn, const TextQuery& query, bool forward);
    void showOutcome(Turn turn, const std::optional<TextHit>& hit, bool forward);

    ReviewSession& m_session;
    QCheckBox* m_matchCase;
    QCheckBox* m_pattern;
    QPushButton* m_stop;
    bool m_isSearching = false;
};

// Asks for the number of a raw line, and goes there.
class GoToBar : public InputBar {
    Q_OBJECT

public:
    GoToBar(ReviewSession& session, ReviewActions& actions);

protected:
    void enter(bool shifted) override;

private:
    QString rangeText() const;

    ReviewSession& m_session;
};

} // namespace rowmend
