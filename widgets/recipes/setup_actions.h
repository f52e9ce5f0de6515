#pragma once

#include "widgets/files/file_setups.h"

#include <QAction>

namespace rowmend {

class ReviewSession;

// The ways to change how the current file is read and which recipe it goes by.
class SetupActions : public QObject {
    Q_OBJECT

public:
    SetupActions(FileList& files, FileSetups& setups, ReviewSession& session, QWidget& window);

    // The name is empty for no recipe.
    void useRecipe(const QString& name);
    // Settles the current file's open question.
    void answer(const Question& question, const Answer& answer);

    QAction readAs;
    QAction changeAnswer;
    QAction saveRecipe;
    QAction recipes;
    QAction forget;

signals:
    void noticed(const QString& remark);
    // The current file's question stands in the way of something.
    void answerNeeded(const QString& why);
    void answerTakenBack();

private:
    void openReadingDialog();
    void openRecipeDialog();
    void openRecipeList();
    void askToForget();
    void refresh();

    FileList& m_files;
    FileSetups& m_setups;
    QWidget& m_window;
};

} // namespace rowmend
