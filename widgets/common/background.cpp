#include "widgets/common/background.h"

#include "engine/jobs/wording/wording.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>
#include <utility>

namespace rowmend {

namespace {

// Work passes between threads under this lock. Qt's queues have their own, but ThreadSanitizer cannot see
// those.
std::unique_lock<std::mutex> lockHandOver()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

class PooledWork : public QRunnable {
public:
    explicit PooledWork(std::function<void()> work) : m_work(std::move(work)) {}

    void run() override
    {
        lockHandOver().unlock();
        m_work();
    }

private:
    std::function<void()> m_work;
};

} // namespace

// Lets a job outlive its Background: what it posts after that is dropped.
struct Background::Mailbox {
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
    const auto lock = lockHandOver();
    m_mailbox->receiver = nullptr;
}

std::function<void(Background::Step)> Background::poster() const
{
    return [mailbox = m_mailbox](Step step) {
        auto take = [step = std::move(step)] {
            lockHandOver().unlock();
            step();
        };
        const auto lock = lockHandOver();
        if (mailbox->receiver != nullptr)
            QMetaObject::invokeMethod(mailbox->receiver, std::move(take), Qt::QueuedConnection);
    };
}

void Background::cancel()
{
    m_stop.request_stop();
}

void Background::startInPool(std::function<void()> work)
{
    const auto lock = lockHandOver();
    QThreadPool::globalInstance()->start(new PooledWork(std::move(work)));
}

void Background::waitForAll()
{
    QThreadPool::globalInstance()->waitForDone();
    lockHandOver().unlock();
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
    const auto report = [this, post = poster(), last = std::make_shared<std::atomic<int>>(-1)](Phase phase,
                                                                                               double share) {
        if (const int now = (static_cast<int>(phase) * 1000) + static_cast<int>(share * 100);
            last->exchange(now) != now)
            post([this, phase, share] { emit progressed(phase, share); });
    };
    const Control control{.stop = m_stop.get_token(), .progress = report};
    startInPool([this, post = poster(), control, job = std::move(job)] {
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
