#include "widgets/common/background.h"

#include "engine/jobs/wording/wording.h"

#include <QThreadPool>

#include <mutex>
#include <utility>

namespace rowmend {

// Lets a job outlive its Background: what it posts after that is dropped.
struct Background::Mailbox {
    std::mutex mutex;
    QObject* receiver = nullptr;
};

Background::Background(QObject* parent) : QObject(parent), m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->receiver = this;
    // A request for rows must never queue behind long jobs, however few cores there are.
    constexpr int enoughThreads = 32;
    QThreadPool::globalInstance()->setMaxThreadCount(enoughThreads);
}

Background::~Background()
{
    m_stop.request_stop();
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->receiver = nullptr;
}

std::function<void(Background::Step)> Background::poster() const
{
    return [mailbox = m_mailbox](Step step) {
        const std::scoped_lock lock(mailbox->mutex);
        if (mailbox->receiver != nullptr)
            QMetaObject::invokeMethod(mailbox->receiver, std::move(step), Qt::QueuedConnection);
    };
}

void Background::cancel()
{
    m_stop.request_stop();
}

void Background::waitForAll()
{
    QThreadPool::globalInstance()->waitForDone();
}

void Background::request(Job job)
{
    if (!m_running) {
        launch(std::move(job));
        return;
    }
    m_stop.request_stop();
    m_pending = std::move(job);
}

void Background::launch(Job job)
{
    m_running = true;
    m_stop = {};
    // The job's thread never touches `this`: only the steps that it posts do.
    const auto report = [this, post = poster(), last = std::pair(Phase{}, -1)](Phase phase,
                                                                               double share) mutable {
        if (const std::pair now(phase, static_cast<int>(share * 100)); std::exchange(last, now) != now)
            post([this, phase, share] { emit progressed(phase, share); });
    };
    const Control control{.stop = m_stop.get_token(), .progress = report};
    QThreadPool::globalInstance()->start([this, post = poster(), control, job = std::move(job)] {
        Step outcome;
        try {
            outcome = job(control);
        } catch (const Cancelled&) {
            outcome = [this] { emit cancelled(); };
        } catch (...) {
            outcome = [this, why = failureText()] { emit failed(why); };
        }
        post([this, outcome = std::move(outcome)] { finish(outcome); });
    });
}

void Background::finish(const Step& outcome)
{
    m_running = false;
    if (m_pending) {
        launch(std::exchange(m_pending, {}));
        return;
    }
    outcome();
    if (!m_running)
        emit becameIdle();
}

} // namespace rowmend
