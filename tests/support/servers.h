#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <atomic>
#include <mutex>
#include <thread>

// Real servers on loopback, each started at its first use and stopped with the test program.
namespace rowmend::test {

class Server {
public:
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    // These are null where the program is not installed.
    static const Server* postgres(bool withTls = false);
    static const Server* mariaDb(bool withTls = false);
    static const Server* minio();

    int port() const { return m_port; }

    static constexpr const char* user = "loader";
    static constexpr const char* password = "p;a}ss %41+word";

private:
    Server();
    void run(const QString& program, const QStringList& arguments, int stopSignal);
    // Writes server.crt and server.key.
    void makeCertificate();

    QTemporaryDir m_folder;
    int m_port;
    int m_stopSignal = 0;
    QProcess m_process;
};

// Passes connections on to a port, and spoils some.
class Relay {
public:
    explicit Relay(int target);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    int port() const { return m_port; }

    std::atomic<int> busyAnswers = 0;   // So many HTTP requests get a 503.
    std::atomic<bool> isSilent = false; // It then takes what it is sent, and passes nothing on.
    // The next connection that sends this is cut: before the server gets it, or else before its answer
    // arrives.
    void cutAt(std::string text, bool delivers);

private:
    void serve(int client, const std::stop_token& stop);

    int m_target;
    int m_port = 0;
    int m_listener;
    std::mutex m_mutex;
    std::string m_cutAt;
    bool m_delivers = false;
    std::atomic<bool> m_cuts = false;
    std::jthread m_acceptor;
};

} // namespace rowmend::test
