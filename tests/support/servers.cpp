#include "tests/support/servers.h"

#include <QDir>
#include <QStandardPaths>

#include <arpa/inet.h>
#include <csignal>
#include <map>
#include <poll.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

sockaddr_in loopback(int port)
{
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int listenOnFreePort(int& port)
{
    const int listener = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    if (::bind(listener, reinterpret_cast<sockaddr*>(&address), size) != 0 || ::listen(listener, 16) != 0 ||
        ::getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size) != 0)
        throw std::runtime_error("No free port on loopback");
    port = ntohs(address.sin_port);
    return listener;
}

int freePort()
{
    int port = 0;
    ::close(listenOnFreePort(port));
    return port;
}

// -1 where nothing listens.
int connectTo(int port)
{
    const int connection = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address = loopback(port);
    if (::connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
        return connection;
    ::close(connection);
    return -1;
}

// PostgreSQL will not run as root.
void runAsServer(QProcess& process)
{
    const passwd* const nobody = ::geteuid() == 0 ? ::getpwnam("nobody") : nullptr;
    process.setChildProcessModifier([user = nobody != nullptr ? nobody->pw_uid : ::geteuid()] {
        if (::setuid(user) != 0)
            ::_exit(1);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

} // namespace

Server::Server() : m_port(freePort())
{
    QFile::setPermissions(m_folder.path(), QFile::Permissions(0x7777));
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(m_folder.filePath(u"log"_s));
}

Server::~Server()
{
    if (m_process.state() == QProcess::Running)
        ::kill(static_cast<pid_t>(m_process.processId()), m_stopSignal);
    m_process.waitForFinished();
}

void Server::run(const QString& program, const QStringList& arguments, int stopSignal)
{
    m_stopSignal = stopSignal;
    m_process.start(program, arguments);
    for (int connection = -1; connection < 0; ::close(connection = connectTo(m_port))) {
        if (m_process.waitForFinished(50) || m_process.state() == QProcess::NotRunning)
            throw std::runtime_error(program.toStdString() + " did not start");
    }
}

void Server::makeCertificate()
{
    m_process.start(
        u"openssl"_s,
        u"req -x509 -newkey rsa:2048 -nodes -subj /CN=test -days 1 -keyout server.key -out server.crt"_s
            .split(u' '));
    m_process.waitForFinished(-1);
}

const Server* Server::postgres(bool withTls)
{
    static std::map<bool, std::unique_ptr<Server>> servers;
    const auto start = [withTls]() -> std::unique_ptr<Server> {
        const QDir versions(u"/usr/lib/postgresql"_s);
        const QString programs =
            versions.filePath(versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0) + u"/bin/"_s);
        if (!QFile::exists(programs + u"initdb"_s))
            return nullptr;
        std::unique_ptr<Server> made(new Server);
        if (QFile file(made->m_folder.filePath(u"password"_s)); file.open(QIODevice::WriteOnly))
            file.write(password);
        QProcess& process = made->m_process;
        runAsServer(process);
        process.start(
            programs + u"initdb"_s,
            u"-D data -U loader --pwfile password -A md5 -E UTF8 --locale C.UTF-8 --no-sync"_s.split(u' '));
        process.waitForFinished(-1);
        QString options = u"-D data -F -h 127.0.0.1 -c unix_socket_directories= -p %1"_s.arg(made->m_port);
        if (withTls) {
            made->makeCertificate();
            options += u" -c ssl=on -c ssl_cert_file=../server.crt -c ssl_key_file=../server.key"_s;
        }
        made->run(programs + u"postgres"_s, options.split(u' '), SIGQUIT);
        // It listens a moment before it lets anyone in.
        while (QProcess::execute(programs + u"pg_isready"_s,
                                 u"-q -h 127.0.0.1 -p %1"_s.arg(made->m_port).split(u' ')) == 1)
            process.waitForFinished(50);
        return made;
    };
    return (servers.contains(withTls) ? servers[withTls] : servers[withTls] = start()).get();
}

const Server* Server::mariaDb(bool withTls)
{
    static std::map<bool, std::unique_ptr<Server>> servers;
    const auto start = [withTls]() -> std::unique_ptr<Server> {
        const QString program = u"/usr/sbin/mariadbd"_s;
        if (!QFile::exists(program))
            return nullptr;
        std::unique_ptr<Server> made(new Server);
        const QString setUp = made->m_folder.filePath(u"user.sql"_s);
        if (QFile file(setUp); file.open(QIODevice::WriteOnly))
            file.write("GRANT ALL ON *.* TO loader@'127.0.0.1' IDENTIFIED BY '" + QByteArray(password) +
                       "';\n");
        const QStringList common{u"--no-defaults"_s,
                                 u"--datadir="_s + made->m_folder.filePath(u"data"_s),
                                 u"--innodb-log-file-size=16M"_s,
                                 u"--innodb-flush-log-at-trx-commit=0"_s,
                                 u"--debug-no-sync"_s,
                                 u"--skip-name-resolve"_s};
        runAsServer(made->m_process);
        made->m_process.start(u"mariadb-install-db"_s, common + QStringList{u"--skip-test-db"_s});
        made->m_process.waitForFinished(-1);
        QStringList tls;
        if (withTls) {
            made->makeCertificate();
            tls = {u"--ssl-cert="_s + made->m_folder.filePath(u"server.crt"_s),
                   u"--ssl-key="_s + made->m_folder.filePath(u"server.key"_s)};
        }
        made->run(program,
                  common + tls +
                      QStringList{u"--bind-address=127.0.0.1"_s, u"--port=%1"_s.arg(made->m_port),
                                  u"--socket="_s + made->m_folder.filePath(u"socket"_s),
                                  u"--init-file="_s + setUp},
                  SIGKILL);
        return made;
    };
    return (servers.contains(withTls) ? servers[withTls] : servers[withTls] = start()).get();
}

const Server* Server::minio()
{
    static const std::unique_ptr<Server> server = []() -> std::unique_ptr<Server> {
        const QString program = QStandardPaths::findExecutable(u"minio"_s);
        if (program.isEmpty())
            return nullptr;
        std::unique_ptr<Server> made(new Server);
        QProcessEnvironment environment;
        for (const auto& [name, value] : {std::pair("MINIO_ROOT_USER", user),
                                          {"MINIO_ROOT_PASSWORD", password},
                                          {"MINIO_BROWSER", "off"},
                                          {"MINIO_UPDATE", "off"},
                                          {"MINIO_CI_CD", "on"}})
            environment.insert(QLatin1String(name), QLatin1String(value));
        environment.insert(u"HOME"_s, made->m_folder.path());
        QDir(made->m_folder.path()).mkpath(u"data/lake"_s);
        made->m_process.setProcessEnvironment(environment);
        made->m_process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
        made->run(program, u"server data --quiet --address 127.0.0.1:%1"_s.arg(made->m_port).split(u' '),
                  SIGKILL);
        return made;
    }();
    return server.get();
}

Relay::Relay(int target) : m_target(target), m_listener(listenOnFreePort(m_port))
{
    m_acceptor = std::jthread([this] {
        std::vector<std::jthread> connections;
        for (int client = 0; (client = ::accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;)
            connections.emplace_back([this, client](const std::stop_token& stop) { serve(client, stop); });
    });
}

Relay::~Relay()
{
    ::shutdown(m_listener, SHUT_RDWR);
    m_acceptor.join();
    ::close(m_listener);
}

void Relay::cutAt(std::string text, bool delivers)
{
    const std::scoped_lock lock(m_mutex);
    m_cutAt = std::move(text);
    m_delivers = delivers;
    m_cuts = true;
}

void Relay::serve(int client, const std::stop_token& stop)
{
    std::array ends{pollfd{client, POLLIN}, pollfd{connectTo(m_target), POLLIN}};
    std::string buffer(65'536, '\0');
    for (bool cutting = false; !stop.stop_requested();) {
        if (::poll(ends.data(), ends.size(), 20) == 0)
            continue;
        const bool fromClient = ends[0].revents != 0;
        const ssize_t size = ::read(ends[fromClient ? 0 : 1].fd, buffer.data(), buffer.size());
        if (size <= 0 || (cutting && !fromClient))
            break;
        if (isSilent)
            continue;
        const std::string_view bytes(buffer.data(), static_cast<std::size_t>(size));
        if (fromClient && busyAnswers > 0) {
            --busyAnswers;
            constexpr std::string_view busy =
                "HTTP/1.1 503 Slow Down\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
            ::send(client, busy.data(), busy.size(), MSG_NOSIGNAL);
            break;
        }
        std::unique_lock lock(m_mutex);
        cutting |=
            fromClient && m_cuts && bytes.find(m_cutAt) != std::string_view::npos && m_cuts.exchange(false);
        if (cutting && !m_delivers)
            break;
        lock.unlock();
        ::send(ends[fromClient ? 1 : 0].fd, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }
    for (const pollfd& end : ends)
        ::close(end.fd);
}

} // namespace rowmend::test
