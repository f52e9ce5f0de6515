#pragma once

#include "widgets/files/file_settings_store.h"

#include <QAction>

namespace rowmend {

class ReviewSession;

// Holds the actions that change how the current file is read, and which recipe it uses.
class SettingsActions : public QObject {
    Q_OBJECT

public:
    SettingsActions(FileList& files, FileSettingsStore& fileSettings, ReviewSession& session,
                    QWidget& window);

    // An empty name means no recipe.
    void useRecipe(const QString& name);
    void answer(const Question& question, const Answer& answer);

    QAction readAs;
    QAction changeAnswer;
    QAction addColumns;
    QAction share;
    QAction saveRecipe;
    QAction recipes;
    QAction forget;

signals:
    void noticed(const QString& remark);
    // An action cannot go ahead until the current file's question is answered.
    void answerNeeded(const QString& why);
    void answerTakenBack();

private:
    void openReadingDialog();
    void openRecipeDialog();
    void openRecipeList();
    std::vector<SharedFile> filesToShareWith() const;
    void shareSettings();
    void askToForget();
    void refresh();

    FileList& m_files;
    FileSettingsStore& m_fileSettings;
    QWidget& m_window;
};

} // namespace rowmend
