#include "widgets/questions/answer_previews.h"

#include "engine/jobs/review/answer_job.h"

namespace rowmend {

void AnswerPreviews::restart()
{
    m_previews.clear();
    m_wanted = 0;
    const Question* question = m_session.question();
    if (question == nullptr)
        return;
    const OpenedFile file{*m_session.file()->review, m_session.file()->settings};
    for (std::size_t index = 1; index < question->answers.size(); ++index) {
        Preview& preview = m_previews[index];
        connect(&preview.reader, &JobRunner::failed, this, [this, &preview](const QString& why) {
            preview.failure = why;
            emit changed();
        });
        preview.reader.start(
            [file, answer = question->answers[index], workspace = m_session.workspace()](
                const Control& control) { return previewAnswer(file, answer, workspace, control); },
            [this, &preview](const Review& review) {
                preview.review = review;
                show(m_wanted);
            });
    }
    m_finder.start([file, question](const Control&) { return lineToCompare(file.review, *question); },
                   [this, file, question](LineNumber line) {
                       if (line > 0 && m_session.question() == question && m_session.selectedLine() == 0)
                           m_session.goToLine(line);
                   });
}

void AnswerPreviews::show(std::size_t answer)
{
    m_wanted = answer;
    const auto preview = m_previews.find(answer);
    m_session.showAnswerPreview(preview == m_previews.end() ? std::nullopt : preview->second.review);
    emit changed();
}

Badge AnswerPreviews::status() const
{
    const auto preview = m_previews.find(m_wanted);
    if (preview == m_previews.end() || preview->second.review)
        return {};
    const QString& failure = preview->second.failure;
    return failure.isEmpty() ? Badge{tr("Reading the file with this answer…"), Tone::Accent}
                             : Badge{tr("This answer has no preview: %1").arg(failure), Tone::Bad};
}

} // namespace rowmend
