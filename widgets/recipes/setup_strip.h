#pragma once

#include "widgets/files/file_list.h"

#include <QWidget>

class QComboBox;

namespace rowmend {

class SetupActions;

// Says which recipe or settings the current file goes by and how it has drifted from them, and asks where
// several recipes match.
class SetupStrip : public QWidget {
    Q_OBJECT

public:
    SetupStrip(FileList& files, SetupActions& actions);

    // On a page where settings are made it always shows, so that the first of them does not shift the page.
    enum class Presence : std::uint8_t { Never, WithNews, Always };
    void setPresence(Presence presence);

signals:
    void questionWanted();

private:
    bool pointsToQuestion(const SourceFile& file) const;
    Badge remarkOn(const SourceFile& file) const;
    QString textOn(const SourceFile& file) const;
    void offerRivals(const QStringList& rivals);
    void refresh();

    FileList& m_files;
    Presence m_presence = Presence::WithNews;
    QStringList m_offered;
    QLabel* m_state;
    QLabel* m_text;
    QComboBox* m_rivals;
    QPushButton* m_use;
    QPushButton* m_showQuestion;
    ActionButton* m_changeAnswer;
    ActionButton* m_readAs;
    ActionButton* m_forget;
    ActionButton* m_recipes;
};

} // namespace rowmend
