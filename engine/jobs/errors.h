#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct JobError {
    static constexpr ErrorInfo OutputIsInput{
        Retry::Later,
        Sentence::tr(
            "The output %1 is the input file, and Rowmend never changes its source. Choose another name.")};
    static constexpr ErrorInfo SameOutputTwice{
        Retry::Later, Sentence::tr("%1 is named for two outputs. Give the healed file, the report and the "
                                   "quarantine a place each.")};
    static constexpr ErrorInfo UnwritableFormat{
        Retry::Later,
        Sentence::tr("Rowmend cannot write %2 files, so %1 was not written. Choose a name that ends in "
                     ".csv, .csv.gz or .xlsx.")};
    static constexpr ErrorInfo TooLargeForSheet{
        Retry::Later,
        Sentence::tr("A sheet takes at most 1,048,576 rows and 16,384 columns, so %1 was not written. "
                     "Choose a name that ends in .csv.")};
    static constexpr ErrorInfo TextTooLongForSheet{
        Retry::Later,
        Sentence::tr("A cell takes at most 32,767 characters, and row %2 has a longer value, so %1 was "
                     "not written. Choose a name that ends in .csv.")};
    static constexpr ErrorInfo BadPattern{
        Retry::Later,
        Sentence::tr("“%1” is not a usable regular expression (%2). Correct it, or search for plain text.")};
    static constexpr ErrorInfo RecipeNeedsNaming{
        Retry::Later, Sentence::tr("Recipe “%1” fits, but it opens files in another way, and a pipe cannot "
                                   "be read twice. Name it{1}.")
                          .withHints("--recipe")};
    static constexpr ErrorInfo OpenQuestion{
        Retry::Later, Sentence::tr("There is an open question about how to read %1. Answer it first, so that "
                                   "the recipe keeps the answer.")};
    static constexpr ErrorInfo WebhookInTheClear{
        Retry::Later, Sentence::tr("The webhook's address is a secret and must travel encrypted, so it must "
                                   "start with https://. Change its variable.")};
    static constexpr ErrorInfo UnknownItem{
        Retry::Later, Sentence::tr("Nothing that waits has the id %1. Choose one from the list{1}.")
                          .withHints("rowmend status")};
    static constexpr ErrorInfo AlertRefused{
        Retry::Later, Sentence::tr("%1 did not take the alert (%2). Check the settings for alerts.")};
};

} // namespace rowmend
