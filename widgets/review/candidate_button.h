#pragma once

#include <QAbstractButton>

namespace rowmend {

// Shows one repair candidate: its key, what it does, the evidence, and its probability.
class CandidateButton : public QAbstractButton {
public:
    struct Shown {
        QString words;
        QString reason;
        QString odds;
        bool chosen = false;
    };

    explicit CandidateButton(QAction& choose);

    void showCandidate(const Shown& shown);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_key;
    Shown m_shown;
};

} // namespace rowmend
