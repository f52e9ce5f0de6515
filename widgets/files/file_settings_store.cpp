#include "widgets/files/file_settings_store.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/review/answer_job.h"

#include <set>

namespace rowmend {
namespace {

bool hasSameSettings(const std::filesystem::path& path, const FileSettings& known, const Workspace& workspace,
                     const Control& control)
{
    try {
        const FileSettings now = openWithSettings(path, {}, workspace, control).settings;
        return now.ambiguousRecipes == known.ambiguousRecipes && now.recipe.name == known.recipe.name &&
               recipeToml(now.recipe) == recipeToml(known.recipe);
    } catch (const Error&) {
        return false; // Inspecting the file again will show the error.
    }
}

} // namespace

FileSettingsStore::FileSettingsStore(FileList& files) : m_files(files)
{
    connect(&m_matcher, &JobRunner::failed, this, &FileSettingsStore::failed);
}

void FileSettingsStore::change(const SharedFile& file, Recipe settings)
{
    // The encoding in force is stored, because only a recipe's encoding yields to evident Unicode.
    if (const Review* review = file->finishedReview())
        settings.reading.open.encoding = review->inspection().text().origin().options.encoding;
    file->earlierSettings.push_back({file->settings, file->undoable.size()});
    file->laterSettings.clear();
    store(file, FileChoices{settings.name, settings}, [] {});
    m_files.setSettings(file,
                        {.recipe = std::move(settings), .isOwn = true, .origins = file->settings.origins});
}

void FileSettingsStore::allowNewColumns(const SharedFile& file)
{
    Recipe settings = file->settings.recipe;
    settings.push.addsColumns = true;
    change(file, settings);
}

void FileSettingsStore::share(const SharedFile& source, const std::vector<SharedFile>& others)
{
    Recipe settings = recipeFrom({*source->review, source->settings});
    settings.name = source->settings.recipe.name;
    // Each file shows its own encoding, and each archive its own member.
    settings.reading.open = source->settings.recipe.reading.open;
    change(source, settings);
    const FileSettings shared = source->settings;
    for (const SharedFile& file : others) {
        // It must not be pushed with its earlier reading meanwhile.
        m_files.holdForReload(file, shared);
        store(file, FileChoices{shared.recipe.name, shared.recipe}, [] {});
        // It is read again even if its settings could not be stored.
        write([] {},
              [this, file] {
                  file->answers.clear();
                  m_files.reload(file);
              });
    }
}

bool FileSettingsStore::canUndo(const SourceFile& file)
{
    return !file.earlierSettings.empty() && file.earlierSettings.back().decisions >= file.undoable.size();
}

bool FileSettingsStore::canRedo(const SourceFile& file)
{
    return !file.laterSettings.empty() &&
           (file.laterSettings.back().decisions <= file.undoable.size() || file.redoable.empty());
}

void FileSettingsStore::restore(const SharedFile& file, std::vector<SettingsStep>& from,
                                std::vector<SettingsStep>& to)
{
    const FileSettings settings = std::move(from.back().settings);
    from.pop_back();
    to.push_back({file->settings, file->undoable.size()});
    std::optional<FileChoices> choices;
    if (settings.isOwn)
        choices = {settings.recipe.name, settings.recipe};
    else if (!settings.recipe.name.isEmpty() && !settings.matchesOnlyByHeader)
        choices = {settings.recipe.name};
    store(file, choices, [] {});
    m_files.setSettings(file, settings);
}

void FileSettingsStore::choosePlace(const SharedFile& file, const QString& destination, const QString& table)
{
    Recipe settings = file->settings.recipe;
    settings.push.destination = destination;
    settings.push.table = table;
    if (destination != file->settings.recipe.push.destination || table != file->settings.recipe.push.table)
        change(file, settings);
}

void FileSettingsStore::reread(const SharedFile& file, const std::optional<FileChoices>& choices)
{
    store(file, choices, [this, file] {
        file->answers.clear();
        m_files.reload(file);
    });
}

void FileSettingsStore::answer(const SharedFile& file, const GivenAnswer& given)
{
    write([opened = OpenedFile{*file->review, file->settings}, given,
           workspace = m_files.workspace()] { saveAnswer(opened, given.answer, workspace); },
          [this, file, given] {
              file->answers.push_back(given);
              reloadWithFeed(file);
          });
}

void FileSettingsStore::takeAnswerBack(const SharedFile& file)
{
    write([path = file->path, settings = file->settings, answer = file->answers.back().answer,
           workspace = m_files.workspace()] { forgetAnswer(path, settings, answer, workspace); },
          [this, file, count = file->answers.size()] {
              if (file->answers.size() == count) // A double click takes back only one.
                  file->answers.pop_back();
              reloadWithFeed(file);
          });
}

void FileSettingsStore::reloadWithFeed(const SharedFile& file)
{
    if (!file->settings.recipe.name.isEmpty())
        matchRecipesAgain(file);
    m_files.reload(file);
}

void FileSettingsStore::store(const SharedFile& file, const std::optional<FileChoices>& choices,
                              const std::function<void()>& stored)
{
    write([path = file->path, workspace = m_files.workspace(),
           choices] { saveFileChoices(workspace, path, choices); },
          stored);
}

void FileSettingsStore::write(const std::function<void()>& work, const std::function<void()>& stored)
{
    m_lastWrite = std::async(std::launch::async, [this, work, stored, post = m_matcher.poster(),
                                                  earlier = std::move(m_lastWrite)]() mutable {
        if (const std::future<void> own = std::move(earlier); own.valid())
            own.wait();
        try {
            work();
            post(stored);
        } catch (const std::exception&) {
            post([this, why = failureText()] { emit failed(why); });
        }
    });
}

void FileSettingsStore::matchRecipesAgain(const SharedFile& except)
{
    std::vector<std::pair<std::filesystem::path, FileSettings>> ready;
    for (int row = 0; row < m_files.rowCount(); ++row) {
        const SharedFile& file = m_files.at(row);
        if (file->stage == SourceFile::Stage::Failed || file->stage == SourceFile::Stage::Inspecting)
            m_files.reload(file);
        else if (file != except && file->stage == SourceFile::Stage::Ready && !file->settings.isOwn)
            ready.emplace_back(file->path, file->settings);
    }
    m_matcher.start(
        [ready, workspace = m_files.workspace()](const Control& control) {
            std::set<std::filesystem::path> outdated;
            for (const auto& [path, settings] : ready) {
                control.throwIfStopped();
                if (!hasSameSettings(path, settings, workspace, control))
                    outdated.insert(path);
            }
            return outdated;
        },
        [this](const std::set<std::filesystem::path>& outdated) {
            for (int row = 0; row < m_files.rowCount(); ++row) {
                if (outdated.contains(m_files.at(row)->path))
                    m_files.reload(m_files.at(row));
            }
        });
}

} // namespace rowmend
