#include "app/commands/options.h"

#include "engine/base/ascii.h"

namespace rowmend {
namespace {

constexpr const char* pageOpening = R"(.TH ROWMEND 1 "" "Rowmend )" ROWMEND_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
rowmend \- heal delimited files that will not load, and push them to a warehouse
.SH SYNOPSIS
.B rowmend
.RI [ FILE | DIR ]...
.br
.B rowmend
.I SUBCOMMAND
.RI [ OPTION ]...
.SH DESCRIPTION
Rowmend finds split records, repeated headers, stray quotes and other damage in CSV, TSV and similar files.
It never changes the source, accounts for every line, and holds a record back rather than guess.
Without a subcommand it opens its window.
Subcommands need no display.
Data goes to standard output, and messages to standard error.
.SH SUBCOMMANDS
)";

constexpr const char* pageClosing = R"(.SH EXIT STATUS
.TP
0
Every record came out, or was delivered.
.TP
1
Records are held back or rejected, or something else waits for a person.
.TP
2
Wrong usage.
.TP
3
A file was too broken or incomplete, or something could not be read, written or reached.
.SH FILES
.TP
.I ~/.local/share/rowmend
The workspace, with destinations.toml and recipes/, unless
.B \-\-workspace
or
.B ROWMEND_WORKSPACE
names another folder.
.SH EXAMPLES
.nf
rowmend inspect /usr/share/rowmend/samples/claims_2026\-03.psv
rowmend push /usr/share/rowmend/samples/claims_2026\-03.psv
rowmend audit
.fi
.SH SEE ALSO
The manual in
.IR /usr/share/doc/rowmend .
)";

std::string roff(const std::string& text)
{
    std::string escaped = "\\&";
    for (const char c : text)
        escaped += c == '\\' ? "\\e" : (c == '-' ? "\\-" : std::string(1, c));
    return CLI::detail::find_and_replace(escaped, "…", "...");
}

std::string optionsIn(const CLI::App& command, const std::string& group)
{
    std::string text;
    for (const CLI::Option* const option : command.get_options()) {
        const std::string name = option->get_name(false, true);
        if (option->get_group() != group || contains(name, "--help") || name == "--workspace")
            continue;
        const bool takesValue = option->nonpositional() && option->get_expected_max() > 0;
        text += ".TP\n\\fB" + roff(name) + "\\fR" + (takesValue ? ' ' + roff(option->get_type_name()) : "") +
                '\n' + roff(option->get_description()) + '\n';
    }
    return text;
}

std::vector<const CLI::App*> subcommandsOf(const CLI::App& command)
{
    return command.get_subcommands([](const CLI::App*) { return true; });
}

std::string sectionsOf(const CLI::App& command, const std::string& path)
{
    std::string text;
    for (const CLI::App* const each : subcommandsOf(command)) {
        const std::string name = path + ' ' + each->get_name();
        const bool reads = !optionsIn(*each, "Reading").empty();
        text += subcommandsOf(*each).empty()
                    ? ".SS " + roff(name) + '\n' + roff(each->get_description()) +
                          (reads ? ".\nIt takes the options for reading too.\n" : ".\n") +
                          optionsIn(*each, "Options")
                    : sectionsOf(*each, name);
    }
    return text;
}

} // namespace

std::string manualPage(const CLI::App& program)
{
    return pageOpening + sectionsOf(program, "rowmend") + ".SH OPTIONS FOR READING\n" +
           optionsIn(*subcommandsOf(program).front(), "Reading") + pageClosing;
}

} // namespace rowmend
