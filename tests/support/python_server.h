#pragma once

#include <QProcess>

#include <csignal>
#include <stdexcept>
#include <string>
#include <sys/prctl.h>

namespace rowmend::test {

// One of the scripts in tests/servers, on loopback. Each prints its port once it listens.
class PythonServer {
public:
    PythonServer(const char* script, const QStringList& arguments)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
        // Debian's own, which has Debian's modules.
        m_process.start(
            QStringLiteral("/usr/bin/python3"),
            QStringList{QStringLiteral("-B"), QStringLiteral(ROWMEND_SOURCE_DIR "/tests/stand_ins/servers/") +
                                                  QLatin1String(script)} +
                arguments);
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead())
                throw std::runtime_error(std::string(script) + " did not start");
        }
        m_port = m_process.readLine().trimmed().toStdString();
    }
    PythonServer(const PythonServer&) = delete;
    PythonServer& operator=(const PythonServer&) = delete;
    ~PythonServer()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    std::string url(const std::string& scheme) const { return scheme + "://127.0.0.1:" + m_port; }

private:
    QProcess m_process;
    std::string m_port;
};

} // namespace rowmend::test
