#pragma once

#include "widgets/files/file_list.h"

#include <QWidget>

class QComboBox;

namespace rowmend {

class SettingsActions;

// Shows which recipe or settings the current file uses and how it has drifted from them. If several recipes
// match, it asks for one.
class SettingsStrip : public QWidget {
    Q_OBJECT

public:
    // A page that edits settings uses Always, so that the first edit does not shift the page.
    enum class Presence : std::uint8_t { WithNews, Always };

    SettingsStrip(FileList& files, SettingsActions& actions, Presence presence);

signals:
    void questionWanted();

private:
    bool pointsToQuestion(const SourceFile& file) const;
    Badge remarkOn(const SourceFile& file) const;
    QString textOn(const SourceFile& file) const;
    void offerRecipes(const QStringList& ambiguousRecipes);
    void refresh();

    FileList& m_files;
    Presence m_presence;
    QStringList m_offered;
    QLabel* m_state;
    QLabel* m_text;
    QComboBox* m_recipeChoice;
    QPushButton* m_use;
    QPushButton* m_showQuestion;
    ActionButton* m_addColumns;
    ActionButton* m_share;
    ActionButton* m_changeAnswer;
    ActionButton* m_readAs;
    ActionButton* m_forget;
    ActionButton* m_recipes;
};

} // namespace rowmend
