#pragma once

#include <QAbstractButton>

namespace rowmend {

// One reading: its key, what it does, what speaks for or against it, and how likely it is.
class ReadingButton : public QAbstractButton {
public:
    struct Shown {
        QString words;
        QString reason;
        QString odds;
        bool chosen = false;
    };

    explicit ReadingButton(QAction& choose);

    void showReading(const Shown& shown);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_key;
    Shown m_shown;
};

} // namespace rowmend
