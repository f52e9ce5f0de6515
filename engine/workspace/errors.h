#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct WorkspaceError {
    static constexpr ErrorInfo UnknownDestination{
        Retry::Never,
        Sentence::tr(
            "There is no destination “%1”. The built-in one is called local; others are set in %2.")};
    static constexpr ErrorInfo UnknownRecipe{
        Retry::Never, Sentence::tr("There is no recipe “%1” in %2. Choose one of those there{1}.")
                          .withHints("rowmend recipe list")};
    static constexpr ErrorInfo BadRecipeName{
        Retry::Later, Sentence::tr("“%1” cannot name a recipe. Use up to 60 letters, digits, spaces, dots, "
                                   "hyphens and underscores, and start with a letter or digit.")};
    static constexpr ErrorInfo SettingsTooNew{
        Retry::Never, Sentence::tr("%1: this file was written by a newer Rowmend and has been left alone. "
                                   "Update Rowmend, or move it out of its folder.")};
    static constexpr ErrorInfo BadToml{
        Retry::Never,
        Sentence::tr(
            "%1: this line is not valid TOML (%2). Correct it, or move the file out of its folder.")};
    static constexpr ErrorInfo UnknownSetting{
        Retry::Never, Sentence::tr("%1: the key “%2” on this line is unknown. Correct it or remove it.")};
    static constexpr ErrorInfo BadSettingValue{
        Retry::Never, Sentence::tr("%1: the value on this line is not valid. Expected: %2")};
    static constexpr ErrorInfo SettingsTooLarge{
        Retry::Never, Sentence::tr("%1 exceeds the limits for a settings file: 4 MiB for a file, and 8 "
                                   "dotted parts for a key. Shorten it.")};
    static constexpr ErrorInfo Locked{Retry::Later,
                                      Sentence::tr("Another program keeps %1 locked. Close that program, and "
                                                   "try again: no record will arrive twice.")};
    static constexpr ErrorInfo IsShared{Retry::Later,
                                        Sentence::tr("The workspace %1 is open to other users, and cannot be "
                                                     "made private. Name a folder of your own{1}.")
                                            .withHints("--workspace")};
    static constexpr ErrorInfo TooNew{Retry::Later,
                                      Sentence::tr("%1 was written by a newer Rowmend and has been left "
                                                   "alone. Update Rowmend, or use another workspace{1}.")
                                          .withHints("--workspace")};
    static constexpr ErrorInfo Damaged{
        Retry::Later, Sentence::tr("The workspace file %1 is damaged (%2) and has been left alone. Restore "
                                   "it from a backup, or use another workspace{1}.")
                          .withHints("--workspace")};
    static constexpr ErrorInfo BadDestination{
        Retry::Never, Sentence::tr("%1: this destination is not valid. Expected: %2")};
    static constexpr ErrorInfo SecretInFile{
        Retry::Later,
        Sentence::tr("%1: the connection string holds a secret (%2), and secrets never go into a file. Write "
                     "? as that key's whole value, and name a variable (password_env) or use the keychain.")};
    static constexpr ErrorInfo SecretMissing{
        Retry::Later, Sentence::tr("The variable that destination %1 names in password_env is not set. Set "
                                   "it to the password, token or passphrase.")};
    static constexpr ErrorInfo Keychain{
        Retry::Later,
        Sentence::tr(
            "The system keychain did not give or take the secret of %1 (%2). If it has none for this "
            "workspace, store one{1}. Without a keychain, name a variable instead (password_env).")
            .withHints("rowmend destination secret")};
    static constexpr ErrorInfo RejectFileChanged{
        Retry::Later,
        Sentence::tr("Lines of %1 were added, removed or moved, so it is no longer known which rejected row "
                     "each is. Delete the file and fetch the rows again; then edit lines only in place.")};
    static constexpr ErrorInfo BadAlertSettings{
        Retry::Later, Sentence::tr("%1: the settings for alerts are not valid. Expected: %2")};
    static constexpr ErrorInfo VariableUnset{
        Retry::Later, Sentence::tr("The variable that %1 names is not set. Set it to the secret.")};
};

} // namespace rowmend
