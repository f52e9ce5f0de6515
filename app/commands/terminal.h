#pragma once

#include "app/commands/command.h"

#include <span>

#include <QJsonArray>
#include <QJsonObject>

namespace rowmend {

// Data goes to standard output.
void print(std::string_view data);
// Each with the alerts that it has raised.
void printRunsAsJson(std::span<const Run> runs, const Workspace& workspace);
void printJson(const QJsonArray& array);
void printJson(const QJsonObject& object);

// Gathers a list both for programs and for people, and prints the one that is wanted.
class Listing {
public:
    // The headings stand above the first row, if one comes.
    explicit Listing(QStringList headings = {}) : m_headings(std::move(headings)) {}

    void add(const QJsonObject& object, const QStringList& cells);
    // Only for people.
    void addLine(const QStringList& cells);
    const QJsonArray& json() const { return m_json; }
    void print(bool asJson, const QString& ifEmpty) const;

private:
    QStringList m_headings;
    QJsonArray m_json;
    std::string m_text;
};

// Messages go to standard error.
void tell(const QString& message);
// Asks on a terminal, unless it is `given` already. Elsewhere it tells how to give it.
bool isConfirmed(const QString& question, bool given);

// Text from a file, with the control characters taken out that a terminal would obey.
QString harmless(QString text);
// Does the same, but keeps line breaks and tabs.
std::string harmlessLines(const QString& text);
// Writes the control characters that JSON allows in a string as escapes.
std::string harmlessJson(std::string json);

// Stops on SIGINT and SIGTERM, reports waits, and shows progress where standard error is a terminal.
Control terminalControl();

// "claims.psv: 25 raw lines, 20 records out (2 healed), …".
QString countsText(const Review& review);
// Tells which recipe is used, and how the columns have drifted from it.
void tellSetup(const OpenedFile& file);
// Lists the open questions, with the flags that give each answer.
void tellQuestions(const Review& review);
// Tells what a user must not miss, and gives the exit code of inspect and heal.
ExitCode conclude(const Review& review);

} // namespace rowmend
