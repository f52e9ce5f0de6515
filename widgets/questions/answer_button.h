#pragma once

#include <QAbstractButton>

namespace rowmend {

// One answer to a file's question: its title, over the names or the spelling that it gives.
class AnswerButton : public QAbstractButton {
    Q_OBJECT

public:
    AnswerButton(QString title, QString example);

    // The answer that the panes preview is highlighted.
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
