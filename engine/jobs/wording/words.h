#pragma once

#include "engine/text/position.h"

#include <QCoreApplication>
#include <QLocale>

namespace rowmend {

// The translation context of the engine's sentences. They are phrased to need no plural forms.
class Words {
    Q_DECLARE_TR_FUNCTIONS(rowmend::Words)
};

inline QString numberText(Count number)
{
    return QLocale().toString(qlonglong{number});
}

} // namespace rowmend
