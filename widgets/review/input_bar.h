#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace rowmend {

// A bar above the panes with one text box, which shows when it is wanted and goes with Esc.
class InputBar : public QFrame {
    Q_OBJECT

public:
    void open();

signals:
    void closed();

protected:
    // Its box and its status are named after it: findBox and findStatus.
    InputBar(const QString& name, const QString& title);

    virtual void enter(bool shifted) = 0;
    virtual void escape();

    QLineEdit& box() const { return *m_box; }
    void addControl(QWidget* control);
    void showStatus(const QString& text, bool isProblem = false);
    void dismiss();
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_box;
    QLabel* m_status;
    QHBoxLayout* m_controls;
};

} // namespace rowmend
