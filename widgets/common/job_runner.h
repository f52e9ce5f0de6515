#pragma once

#include "engine/base/control.h"

#include <QObject>

#include <memory>

namespace rowmend {

// Runs one job at a time on a worker thread, and delivers its outcome on the GUI thread. A new request
// cancels the running job and drops its outcome. The destructor cancels the job without waiting, so the work
// must own everything that it touches.
class JobRunner : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    // `work` takes a Control. `done` is called with its result, or without arguments if it returns void.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        request([work = std::move(work), done = std::move(done)](const Control& control) -> Step {
            if constexpr (std::is_void_v<decltype(work(control))>) {
                work(control);
                return done;
            } else {
                return [done, result = work(control)] { done(result); };
            }
        });
    }

    // Returns a function with which running work can post a step to the GUI thread.
    std::function<void(Step)> poster() const;
    // Asks the job to stop. Its outcome still arrives.
    void cancel() { m_stop.request_stop(); }
    bool isBusy() const { return m_running; }

    // Call it at the end of the program, once every JobRunner is destroyed.
    static void waitForAll();
    // Runs work that reports nothing back.
    static void startInPool(std::function<void()> work);

signals:
    void progressed(rowmend::Phase phase, double share);
    void failed(const QString& why);
    void cancelled();
    // It is emitted after any outcome, unless another job has been started.
    void becameIdle();

private:
    using Job = std::function<Step(const Control&)>;
    struct Mailbox;

    void request(Job job);
    void launch(Job job);
    void finish(const Step& outcome);

    std::shared_ptr<Mailbox> m_mailbox;
    std::stop_source m_stop;
    Job m_pending;
    bool m_running = false;
};

} // namespace rowmend
