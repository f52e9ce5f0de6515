#include "engine/base/qt/messages.h"

#include "engine/base/errors.h"
#include "engine/base/qt/qt_text.h"

#include <QRegularExpression>

#include <atomic>

namespace rowmend {
namespace {

std::atomic<bool> areHintsHidden = false;

} // namespace

QString translated(const Sentence& sentence)
{
    QString text = QCoreApplication::translate("rowmend::Sentence", sentence.source);
    for (int number = 1; const char* const hint : sentence.hints) {
        const bool isShown = hint != nullptr && !areHintsHidden;
        text.replace(QStringLiteral("{%1}").arg(number++),
                     isShown ? QStringLiteral(" (%1)").arg(toQt(hint)) : QString());
    }
    return text;
}

void hideFlagHints()
{
    areHintsHidden = true;
}

QString withoutFlagHints(QString sentence)
{
    static const QRegularExpression hint(QStringLiteral(R"( \((--|rowmend )[^)]*\))"));
    return sentence.remove(hint);
}

QString failureText(const Error& error)
{
    // Both placeholders are replaced in one pass, so that a %2 in a file's name stays as it is.
    const QString subject = error.subject() == "-" ? Messages::tr("Standard input") : toQt(error.subject());
    QStringList pieces = translated(error.errorCode().info().message).split(QStringLiteral("%1"));
    for (QString& piece : pieces)
        piece.replace(QStringLiteral("%2"), toQt(error.detail()));
    return pieces.join(subject);
}

QString failureText()
{
    try {
        throw;
    } catch (const Error& error) {
        return failureText(error);
    } catch (const Cancelled&) {
        return Messages::tr("Cancelled. Nothing was written.");
    } catch (const std::bad_alloc&) {
        return failureText(Error(SystemError::OutOfMemory));
    } catch (const std::exception& other) {
        return failureText(Error(SystemError::Internal, other.what()));
    }
}

} // namespace rowmend
