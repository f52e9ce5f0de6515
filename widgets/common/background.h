#pragma once

#include "engine/text/control.h"

#include <QObject>

#include <memory>

namespace rowmend {

// Runs one job at a time off the window's thread, and hands its outcome back on it. The newest request wins:
// it stops the running job, whose outcome is dropped. Destroying it stops the job without waiting, so the
// work must own everything that it touches.
class Background : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    explicit Background(QObject* parent = nullptr);
    ~Background() override;

    // `work` takes a Control and gives a value, which `done` is called with.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        request([work = std::move(work), done = std::move(done)](const Control& control) -> Step {
            return [done, result = work(control)] { done(result); };
        });
    }

    // For work to have a step run on the window's thread before it ends.
    std::function<void(Step)> poster() const;
    // Asks the job to stop. Its outcome still arrives.
    void cancel();
    bool isBusy() const { return m_running; }

    // For the end of the program, once every Background is gone.
    static void waitForAll();
    // For work that reports nothing back.
    static void startInPool(std::function<void()> work);

signals:
    void progressed(rowmend::Phase phase, double share);
    void failed(const QString& why);
    void cancelled();
    // After any outcome, where no further job was started.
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
