#pragma once

#include "widgets/session/review_session.h"

namespace rowmend {

// Reads the file under each answer to its question in advance, and makes the session show one of them.
class AnswerPreviews : public QObject {
    Q_OBJECT

public:
    explicit AnswerPreviews(ReviewSession& session) : m_session(session) {}

    // Drops the previews, and starts on the session's open question if there is one.
    void restart();
    // Answer 0 is the file as it is inspected. Any other is shown as soon as it has been read.
    void show(std::size_t answer);
    std::size_t wanted() const { return m_wanted; }
    // Says why the wanted answer is not shown, or returns an empty badge if it is.
    Badge status() const;

signals:
    void changed();

private:
    struct Preview {
        JobRunner reader;
        std::optional<Review> review;
        QString failure;
    };

    ReviewSession& m_session;
    std::map<std::size_t, Preview> m_previews;
    std::size_t m_wanted = 0;
    JobRunner m_finder;
};

} // namespace rowmend
