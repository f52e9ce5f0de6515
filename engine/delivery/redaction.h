#pragma once

#include "engine/warehouse/load.h"

#include <QString>

// Database errors quote values and whole rows. These functions describe an error only by line, column and
// kind, for readers who may not see the data.
namespace rowmend {

// Returns text such as "line 12, column amount: a value that does not fit its type [22P02]".
QString rejectWithoutValues(const Reject& reject);
// Returns the placeholder for an error whose kind is not known.
QString withheldErrorText();
QString failureWithoutValues(const Error& error);

// Replaces quoted values with "…", so that errors which differ only in a value compare equal.
std::string withoutQuotedValues(const std::string& error);

} // namespace rowmend
