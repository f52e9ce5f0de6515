#pragma once

#include "widgets/session/row_cache.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace rowmend {

// Asks where in a raw line a second record starts.
class SplitDialog : public QDialog {
    Q_OBJECT

public:
    SplitDialog(Review review, SharedRow row, QWidget* parent);

    // Returns the split position as a byte offset into the line.
    std::size_t bytes() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Review m_review;
    SharedRow m_row;
    QPlainTextEdit* m_line;
    QLabel* m_count;
    JobRunner m_counter;
};

} // namespace rowmend
