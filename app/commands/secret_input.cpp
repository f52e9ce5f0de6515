#include "app/commands/terminal.h"

#include "engine/base/control.h"
#include "engine/base/qt/messages.h"

#include <iostream>
#include <termios.h>
#include <unistd.h>

namespace rowmend {
namespace {

void askWithoutEcho(termios terminal)
{
    terminal.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal);
    tell(Messages::tr("Type the secret, or nothing to remove it, and press Enter."));
}

} // namespace

std::string readSecret()
{
    termios usual{};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &usual) == 0;
    if (isTerminal)
        askWithoutEcho(usual);
    std::string line;
    const bool read = static_cast<bool>(std::getline(std::cin, line));
    if (isTerminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    if (!read)
        throw Cancelled();
    return line;
}

} // namespace rowmend
