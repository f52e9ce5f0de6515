#pragma once

#include "widgets/common/background.h"
#include "widgets/files/file_list.h"

#include <future>

namespace rowmend {

// Changes which settings the open files go by, and stores that in the workspace.
class FileSetups : public QObject {
    Q_OBJECT

public:
    explicit FileSetups(FileList& files);

    // Settings for this file alone that do not change how it reads. They hold at once.
    void change(const SharedFile& file, Recipe settings);
    void choosePlace(const SharedFile& file, const QString& destination, const QString& table);
    // Inspects the file again under these. Nothing lets recipes and detection decide.
    void reread(const SharedFile& file, const std::optional<FileChoices>& choices);
    // Stores the answer to the file's question, and inspects again all files that it makes a difference to.
    void answer(const SharedFile& file, const GivenAnswer& given);
    // Brings back the question that was answered last. The file must be ready, and have an answer.
    void takeAnswerBack(const SharedFile& file);
    // After a recipe was saved or deleted: inspects again those files that it makes a difference to.
    void matchRecipesAgain(const SharedFile& except);

signals:
    void failed(const QString& why);

private:
    void reloadWithFeed(const SharedFile& file);
    void store(const SharedFile& file, const std::optional<FileChoices>& choices,
               const std::function<void()>& stored);
    void write(const std::function<void()>& work, const std::function<void()>& stored);

    FileList& m_files;
    Background m_matcher;
    // Each write waits for the one before it, and the destructor for the last, so none is dropped.
    std::future<void> m_lastWrite;
};

} // namespace rowmend
