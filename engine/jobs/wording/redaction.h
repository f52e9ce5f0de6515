#pragma once

#include "engine/warehouse/load.h"

#include <QString>

// A database's errors quote values and whole rows. These say the same by line, column and kind, for those who
// may not see the data.
namespace rowmend {

// Returns text such as "line 12, column amount: a value that does not fit its type [22P02]".
QString rejectWithoutValues(const Reject& reject);
// Stands for an error of which nothing is known but its text.
QString withheldErrorText();
QString failureWithoutValues(const Error& error);

} // namespace rowmend
