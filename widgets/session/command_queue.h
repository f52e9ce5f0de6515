#pragma once

#include <deque>
#include <functional>

namespace rowmend {

// Only the running command gets a Turn, so a method that takes one cannot be called out of turn.
class Turn {
    friend class CommandQueue;
    explicit Turn() = default;
};

// Runs commands strictly in order, each on the state that the previous one left. A key that is pressed faster
// than the disk answers therefore still acts on the intended record.
class CommandQueue {
public:
    using Command = std::function<void(Turn)>;

    void append(Command command) { m_commands.push_back(std::move(command)); }
    // Queues a continuation of the running command ahead of the waiting ones.
    void prepend(Turn /*turn*/, Command command) { m_commands.push_front(std::move(command)); }
    void clear() { m_commands.clear(); }
    bool empty() const { return m_commands.empty(); }

    void runWhile(const std::function<bool()>& isReady)
    {
        while (!empty() && isReady()) {
            const Command command = std::move(m_commands.front());
            m_commands.pop_front();
            command(Turn());
        }
    }

private:
    std::deque<Command> m_commands;
};

} // namespace rowmend
