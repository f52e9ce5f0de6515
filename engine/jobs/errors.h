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
