#include "engine/jobs/decide_job.h"

#include "engine/workspace/decision_store.h"

#include <pwd.h>
#include <unistd.h>

namespace rowmend {
namespace {

void record(Review& review, Decision decision, State state, const Workspace& workspace)
{
    decision.state = state;
    decision.decidedBy = currentUser().toStdString();
    Review changed = review;
    changed.overrule(decision);
    saveDecision(workspace, review.inspection(), decision);
    review = std::move(changed);
}

} // namespace

void acceptReading(Review& review, Decision decision, std::size_t reading, const Workspace& workspace)
{
    if (reading >= decision.readings.size())
        throw Error(Problem::Internal, "no such reading");
    const auto chosen = decision.readings.begin() + static_cast<std::ptrdiff_t>(reading);
    std::rotate(decision.readings.begin(), chosen, std::next(chosen));
    // The other reading may tell of other damage.
    if (const Kind kind = decision.readings.front().kind; kind != decision.kind) {
        decision.kinds.remove(std::exchange(decision.kind, kind));
        decision.kinds.add(kind);
    }
    record(review, std::move(decision), State::Accepted, workspace);
}

void quarantine(Review& review, Decision decision, const Workspace& workspace)
{
    record(review, std::move(decision), State::Quarantined, workspace);
}

void setAside(Review& review, ByteRange record, LineNumber firstLine, LineNumber lastLine,
              const Workspace& workspace)
{
    quarantine(review,
               {.range = record,
                .firstLine = firstLine,
                .lastLine = lastLine,
                .kind = Kind::SetAside,
                .kinds = {Kind::SetAside}},
               workspace);
}

void forgetDecision(Review& review, const Decision& decision, const Workspace& workspace)
{
    removeDecisions(workspace, review.inspection(), decision.range);
    review.restore(decision.range.begin);
}

QString currentUser()
{
    std::array<char, 4096> strings{};
    passwd entry{};
    passwd* found = nullptr;
    ::getpwuid_r(::geteuid(), &entry, strings.data(), strings.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : QString::number(::geteuid());
}

} // namespace rowmend
