#pragma once

#include <QAbstractButton>

namespace rowmend {

// Shows one answer to a file's question: its title, and an example of its effect.
class AnswerButton : public QAbstractButton {
    Q_OBJECT

public:
    AnswerButton(QString title, QString example);

    // Highlights the button while the panes preview its answer.
    void setPreviewed(bool previewed);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void pointedAt();
    void focused();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    QString m_example;
    bool m_isPreviewed = false;
};

} // namespace rowmend
