#pragma once

#include "widgets/review/review_session.h"

namespace rowmend {

// Reads the file under each answer to its question ahead of time, and has the session show one of them.
class AnswerPreviews : public QObject {
    Q_OBJECT

public:
    explicit AnswerPreviews(ReviewSession& session) : m_session(session) {}

    // Drops what it has, and starts on the session's open question if there is one.
    void restart();
    // The file itself is read by answer 0. Another is shown as soon as it has been read.
    void show(std::size_t answer);
    std::size_t wanted() const { return m_wanted; }
    // Says why the wanted answer is not on show, where it is not.
    Badge hindrance() const;

signals:
    void changed();

private:
    struct Preview {
        Background reader;
        std::optional<Review> review;
        QString failure;
    };

    ReviewSession& m_session;
    std::map<std::size_t, Preview> m_previews;
    std::size_t m_wanted = 0;
    Background m_finder;
};

} // namespace rowmend
