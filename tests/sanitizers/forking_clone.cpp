// Only TSan builds link this. QProcess starts a child by clone() with shared memory, which TSan takes for a
// fork. It then resets the parent's state as if it were the child's, misses every lock of that thread, and
// reports races wherever the thread shares data, as in stage/parts.cpp. A real fork avoids that.
#include <cstdarg>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" int clone(int (*runChild)(void*), void* /*stack*/, int flags, void* argument, ...)
{
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(runChild(argument));
    if (child > 0 && (flags & CLONE_PIDFD) != 0) {
        std::va_list more;
        va_start(more, argument);
        *va_arg(more, int*) = static_cast<int>(::syscall(SYS_pidfd_open, child, 0));
        va_end(more);
    }
    return child;
}
