#include "widgets/files/file_setups.h"

#include "engine/jobs/recipe_job.h"
#include "engine/jobs/review/answer_job.h"
#include "engine/jobs/wording/wording.h"

#include <set>

namespace rowmend {
namespace {

bool isStillSetUpAs(const std::filesystem::path& path, const Setup& known, const Workspace& workspace,
                    const Control& control)
{
    try {
        const Setup now = openWithSetup(path, {}, workspace, control).setup;
        return now.rivals == known.rivals && now.recipe.name == known.recipe.name &&
               recipeToml(now.recipe) == recipeToml(known.recipe);
    } catch (const Error&) {
        return false; // Inspecting it again shows why.
    }
}

} // namespace

FileSetups::FileSetups(FileList& files) : m_files(files)
{
    connect(&m_matcher, &Background::failed, this, &FileSetups::failed);
}

void FileSetups::change(const SharedFile& file, Recipe settings)
{
    // A recipe's encoding gives way to a file that is plainly Unicode, and a file's own would not.
    if (const Review* review = file->finishedReview())
        settings.reading.open.encoding = review->inspection().text().origin().forcedEncoding;
    store(file, FileChoices{settings.name, settings}, [] {});
    m_files.setSetup(file, {.recipe = std::move(settings), .isOwn = true, .origins = file->setup.origins});
}

void FileSetups::choosePlace(const SharedFile& file, const QString& destination, const QString& table)
{
    Recipe settings = file->setup.recipe;
    settings.push.destination = destination;
    settings.push.table = table;
    if (destination != file->setup.recipe.push.destination || table != file->setup.recipe.push.table)
        change(file, settings);
}

void FileSetups::reread(const SharedFile& file, const std::optional<FileChoices>& choices)
{
    store(file, choices, [this, file] {
        file->answers.clear();
        m_files.reload(file);
    });
}

void FileSetups::answer(const SharedFile& file, const GivenAnswer& given)
{
    write([opened = OpenedFile{*file->review, file->setup}, given,
           workspace = m_files.workspace()] { saveAnswer(opened, given.answer, workspace); },
          [this, file, given] {
              file->answers.push_back(given);
              reloadWithFeed(file);
          });
}

void FileSetups::takeAnswerBack(const SharedFile& file)
{
    write([path = file->path, setup = file->setup, answer = file->answers.back().answer,
           workspace = m_files.workspace()] { forgetAnswer(path, setup, answer, workspace); },
          [this, file, count = file->answers.size()] {
              if (file->answers.size() == count) // A double click takes back only one.
                  file->answers.pop_back();
              reloadWithFeed(file);
          });
}

void FileSetups::reloadWithFeed(const SharedFile& file)
{
    if (!file->setup.recipe.name.isEmpty())
        matchRecipesAgain(file);
    m_files.reload(file);
}

void FileSetups::store(const SharedFile& file, const std::optional<FileChoices>& choices,
                       const std::function<void()>& stored)
{
    write([path = file->path, workspace = m_files.workspace(),
           choices] { saveFileChoices(workspace, path, choices); },
          stored);
}

void FileSetups::write(const std::function<void()>& work, const std::function<void()>& stored)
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

void FileSetups::matchRecipesAgain(const SharedFile& except)
{
    std::vector<std::pair<std::filesystem::path, Setup>> ready;
    for (int row = 0; row < m_files.rowCount(); ++row) {
        const SharedFile& file = m_files.at(row);
        if (file->stage == SourceFile::Stage::Failed || file->stage == SourceFile::Stage::Inspecting)
            m_files.reload(file);
        else if (file != except && file->stage == SourceFile::Stage::Ready && !file->setup.isOwn)
            ready.emplace_back(file->path, file->setup);
    }
    m_matcher.start(
        [ready, workspace = m_files.workspace()](const Control& control) {
            std::set<std::filesystem::path> outdated;
            for (const auto& [path, setup] : ready) {
                control.throwIfStopped();
                if (!isStillSetUpAs(path, setup, workspace, control))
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
