#include "app/commands/command_line.h"
#include "app/commands/terminal.h"
#include "app/window_main.h"
#include "app/window_translations.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/messages.h"
#include "engine/warehouse/driver_thread.h"
#include "widgets/audit/report_file.h"

#include <QGuiApplication>

#include <csignal>
#include <iostream>
#include <sys/resource.h>

namespace rowmend {
namespace {

void prepareProcess()
{
    keepNewFilesPrivate();
    // Exceeding the file size limit should end in an error message, not in a signal.
    std::signal(SIGXFSZ, SIG_IGN); // NOLINT(cert-err33-c)
    // Each open source keeps a descriptor or two, and a dropped folder may hold thousands.
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::min<rlim_t>(files.rlim_max, 65'536);
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

struct Dispatch {
    int& argc;
    char** argv;
    const CommandLine& line;

    int operator()(ExitCode code) const { return code; }

    int operator()(const WindowCommand& window) const
    {
        if (hasDisplay())
            return runWindow(argc, argv, Workspace(line.workspace), window.paths);
        tell(Messages::tr(
            "There is no display to open the window on. The subcommands need none: see rowmend --help."));
        return WrongUsage;
    }

    template <typename Command>
    int operator()(const Command& command) const
    {
        const QProcessEnvironment asGiven = QProcessEnvironment::systemEnvironment();
        // Qt warns on standard error if the locale is not UTF-8, as under cron.
        if (!QByteArray(std::setlocale(LC_CTYPE, "")).toLower().replace("-", "").contains("utf8"))
            qputenv("LC_ALL", "C.UTF-8");
        int noArguments = 1;
        std::unique_ptr<QCoreApplication> application;
        if constexpr (std::is_same_v<Command, AuditCommand>) {
            // Printing needs fonts, but no display.
            if (reportFormatOf(command.report) == ReportFormat::Pdf) {
                qputenv("QT_QPA_PLATFORM", "offscreen");
                application = std::make_unique<QGuiApplication>(noArguments, argv);
            }
        }
        if (!application)
            application = std::make_unique<QCoreApplication>(noArguments, argv);
        installTranslations(asGiven);
        const Control control = terminalControl();
        return run(command, {Workspace(line.workspace, control), line.reading, control});
    }
};

int runProgram(int argc, char** argv)
{
    try {
        prepareProcess();
        const CommandLine line = parseCommandLine(argc, argv);
        return std::visit(Dispatch{argc, argv, line}, line.command);
    } catch (const std::exception&) {
        tell(QStringLiteral("rowmend: ") + failureText());
        return Failure;
    }
}

} // namespace
} // namespace rowmend

int main(int argc, char** argv)
{
    const int code = rowmend::runProgram(argc, argv);
    if (rowmend::DriverThread::mayStillRun()) {
        std::cout.flush();
        std::_Exit(code);
    }
    return code;
}
