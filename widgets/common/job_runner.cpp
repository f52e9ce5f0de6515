#include "widgets/common/job_runner.h"

#include "engine/base/qt/messages.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>
#include <utility>

namespace rowmend {

namespace {

// Work passes between threads under this lock, because ThreadSanitizer cannot see the locks of Qt's queues.
std::unique_lock<std::mutex> lockTransfer()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

// A request for rows must never queue behind long jobs, however few cores there are.
struct JobPool : QThreadPool {
    JobPool() { setMaxThreadCount(32); }
};

QThreadPool& jobPool()
{
    static JobPool pool;
    return pool;
}

class PooledWork : public QRunnable {
public:
    explicit PooledWork(std::function<void()> work) : m_work(std::move(work)) {}

    void run() override
    {
        lockTransfer().unlock();
        m_work();
    }

private:
    std::function<void()> m_work;
};

} // namespace

// Lets a job outlive its JobRunner. Whatever it posts after that is dropped.
struct JobRunner::Mailbox {
    QObject* receiver = nullptr;
};

JobRunner::JobRunner(QObject* parent) : QObject(parent), m_mailbox(std::make_shared<Mailbox>(Mailbox{this}))
{
}

JobRunner::~JobRunner()
{
    m_stop.request_stop();
    const auto lock = lockTransfer();
    m_mailbox->receiver = nullptr;
}

std::function<void(JobRunner::Step)> JobRunner::poster() const
{
    return [mailbox = m_mailbox](Step step) {
        auto take = [step = std::move(step)] {
            lockTransfer().unlock();
            step();
        };
        const auto lock = lockTransfer();
        if (mailbox->receiver != nullptr)
            QMetaObject::invokeMethod(mailbox->receiver, std::move(take), Qt::QueuedConnection);
    };
}

void JobRunner::startInPool(std::function<void()> work)
{
    const auto lock = lockTransfer();
    jobPool().start(new PooledWork(std::move(work)));
}

void JobRunner::waitForAll()
{
    jobPool().waitForDone();
    lockTransfer().unlock();
}

void JobRunner::request(Job job)
{
    if (!m_running) {
        launch(std::move(job));
        return;
    }
    m_stop.request_stop();
    m_pending = std::move(job);
}

void JobRunner::launch(Job job)
{
    m_running = true;
    m_stop = {};
    // The job's thread never touches `this`. Only the steps that it posts do.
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

void JobRunner::finish(const Step& outcome)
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
