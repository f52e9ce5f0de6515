#pragma once

#include "engine/base/error.h"
#include "engine/base/position.h"

#include <QCoreApplication>
#include <QLocale>

namespace rowmend {

// Provides the translation context of the engine's messages. They are phrased to need no plural forms.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(rowmend::Messages)
};

inline QString numberText(Count number)
{
    return QLocale().toString(qlonglong{number});
}

QString translated(const Sentence& sentence);
// Makes translated() leave out the hints from now on, because the window has no flags.
void hideFlagHints();
// Removes the hints from a sentence that the command line has stored.
QString withoutFlagHints(QString sentence);

// Returns the cause and the remedy. The message is plain text, and may quote anything that a file held.
QString failureText(const Error& error);
// Explains the exception being handled, so call it inside a catch block.
QString failureText();

} // namespace rowmend
