#pragma once

#include "widgets/common/parts.h"

namespace rowmend {

// A sentence that must not be missed, with links that lead to its runs.
class CallOut : public QFrame {
public:
    CallOut(const char* textName, Tone tone);

    QPushButton* addLink(const char* name, const QString& text);
    // Hides it where there is none.
    void setText(const QString& text);

private:
    QLabel* m_text;
};

} // namespace rowmend
