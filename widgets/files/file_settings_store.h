#pragma once

#include "widgets/common/job_runner.h"
#include "widgets/files/file_list.h"

#include <future>

namespace rowmend {

// Changes the settings of the open files, and stores them in the workspace.
class FileSettingsStore : public QObject {
    Q_OBJECT

public:
    explicit FileSettingsStore(FileList& files);

    // Applies settings to this file alone, with immediate effect. They must not change how it is parsed.
    void change(const SharedFile& file, Recipe settings);
    // Lets the file's push add its new columns to the table and the recipe.
    void allowNewColumns(const SharedFile& file);
    // Gives the other files the settings of `source`, which must be ready, and inspects them again.
    void share(const SharedFile& source, const std::vector<SharedFile>& others);
    // These return whether the step that undo or redo would take next is a change of settings.
    static bool canUndo(const SourceFile& file);
    static bool canRedo(const SourceFile& file);
    void undo(const SharedFile& file) { restore(file, file->earlierSettings, file->laterSettings); }
    void redo(const SharedFile& file) { restore(file, file->laterSettings, file->earlierSettings); }
    void choosePlace(const SharedFile& file, const QString& destination, const QString& table);
    // Stores the choices and inspects the file again. With std::nullopt, recipes and detection decide.
    void reread(const SharedFile& file, const std::optional<FileChoices>& choices);
    // Stores the answer to the file's question, and reinspects every file that it affects.
    void answer(const SharedFile& file, const GivenAnswer& given);
    // Reopens the question that was answered last. The file must be ready, and have an answer.
    void takeAnswerBack(const SharedFile& file);
    // Reinspects the files that are affected after a recipe was saved or deleted.
    void matchRecipesAgain(const SharedFile& except);

signals:
    void failed(const QString& why);

private:
    void restore(const SharedFile& file, std::vector<SettingsStep>& from, std::vector<SettingsStep>& to);
    void reloadWithFeed(const SharedFile& file);
    void store(const SharedFile& file, const std::optional<FileChoices>& choices,
               const std::function<void()>& stored);
    void write(const std::function<void()>& work, const std::function<void()>& stored);

    FileList& m_files;
    JobRunner m_matcher;
    // Each write waits for the one before it, and the destructor for the last, so none is dropped.
    std::future<void> m_lastWrite;
};

} // namespace rowmend
