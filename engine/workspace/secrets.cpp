#include "engine/workspace/secrets.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/errors.h"

#include <QCoreApplication>
#include <QThread>

#include <future>
#include <qt6keychain/keychain.h>

namespace rowmend {
namespace {

struct KeychainAnswer {
    QKeychain::Error error = QKeychain::NoError;
    QString text; // It holds the secret or the error message.
};

QString keychainKey(const QString& destination, const Workspace& workspace)
{
    return destination + QStringLiteral(" in ") +
           toQt(std::filesystem::weakly_canonical(toPath(workspace.folder())).string());
}

// QtKeychain's jobs share one queue that belongs to a thread, so they all run on the main one.
KeychainAnswer askKeychain(const QString& key, const std::function<QKeychain::Job*(const QString&)>& makeJob,
                           const Control& control)
{
    const auto promise = std::make_shared<std::promise<KeychainAnswer>>();
    std::future<KeychainAnswer> answer = promise->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [promise, makeJob, key] {
        QKeychain::Job* const job = makeJob(QStringLiteral("rowmend"));
        job->setKey(key);
        QObject::connect(job, &QKeychain::Job::finished, [promise](QKeychain::Job* done) {
            const auto* const read = qobject_cast<QKeychain::ReadPasswordJob*>(done);
            promise->set_value({done->error(), read != nullptr && done->error() == QKeychain::NoError
                                                   ? read->textData()
                                                   : done->errorString()});
        });
        job->start();
    });
    while (answer.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        control.throwIfStopped();
        if (QThread::currentThread() == QCoreApplication::instance()->thread())
            QCoreApplication::processEvents();
    }
    return answer.get();
}

std::string storedSecret(const QString& name, const Workspace& workspace, const Control& control)
{
    const KeychainAnswer answer = askKeychain(
        keychainKey(name, workspace),
        [](const QString& service) { return new QKeychain::ReadPasswordJob(service); }, control);
    if (answer.error != QKeychain::NoError)
        throw Error(WorkspaceError::Keychain, name.toStdString(), answer.text.toStdString());
    return answer.text.toStdString();
}

} // namespace

std::string secretOf(const Destination& destination, const Workspace& workspace, const Control& control)
{
    const char* const variable = destination.passwordVariable.c_str();
    if (*variable != '\0' && qEnvironmentVariableIsSet(variable))
        return qgetenv(variable).toStdString();
    if (*variable != '\0' && !destination.usesKeychain)
        throw Error(WorkspaceError::SecretMissing, destination.name.toStdString());
    if (!destination.usesKeychain)
        return {};
    return storedSecret(destination.name, workspace, control);
}

std::string mailPasswordOf(const AlertSettings& settings, const Workspace& workspace, const Control& control)
{
    if (!settings.typedPassword.empty())
        return settings.typedPassword;
    return settings.usesKeychain && !qEnvironmentVariableIsSet(settings.passwordVariable.c_str())
               ? storedSecret(mailSecretName.toString(), workspace, control)
               : secretInVariable(settings.passwordVariable, "password_env");
}

std::string secretInVariable(const std::string& variable, const char* key)
{
    if (!qEnvironmentVariableIsSet(variable.c_str()))
        throw Error(WorkspaceError::VariableUnset, key);
    return qgetenv(variable.c_str()).toStdString();
}

void storeSecret(const QString& destination, const std::string& secret, const Workspace& workspace,
                 const Control& control)
{
    const auto makeJob = [secret](const QString& service) -> QKeychain::Job* {
        if (secret.empty())
            return new QKeychain::DeletePasswordJob(service);
        auto* const job = new QKeychain::WritePasswordJob(service);
        job->setTextData(QString::fromStdString(secret));
        return job;
    };
    const KeychainAnswer answer = askKeychain(keychainKey(destination, workspace), makeJob, control);
    if (answer.error != QKeychain::NoError && answer.error != QKeychain::EntryNotFound)
        throw Error(WorkspaceError::Keychain, destination.toStdString(), answer.text.toStdString());
}

} // namespace rowmend
