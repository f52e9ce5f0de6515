#pragma once

#include "app/commands/command.h"

#include <span>

#include <QJsonArray>
#include <QJsonObject>

namespace rowmend {

// Writes data to standard output.
void print(std::string_view data);
// Prints the text as one line, made harmless().
void printLine(const QString& text);
// Prints each run together with the alerts that it raised.
void printRunsAsJson(std::span<const Run> runs, const Workspace& workspace);
void printJson(const QJsonArray& array);
void printJson(const QJsonObject& object);

// Collects a list both as JSON and as text, and prints one of the two.
class Listing {
public:
    // The headings are printed only if a row is added.
    explicit Listing(QStringList headings = {}) : m_headings(std::move(headings)) {}

    void add(const QJsonObject& object, const QStringList& cells);
    // Adds a line to the text, but nothing to the JSON.
    void addLine(const QStringList& cells);
    const QJsonArray& json() const { return m_json; }
    void print(bool asJson, const QString& ifEmpty) const;

private:
    QStringList m_headings;
    QJsonArray m_json;
    std::string m_text;
};

struct ColumnLayout {
    qsizetype width = 0;
    bool isNumber = false;
};

// Makes each column as wide as its widest cell, within reason.
std::vector<ColumnLayout> layoutFor(const std::vector<QStringList>& rows,
                                    const std::function<bool(std::size_t column)>& isNumber);
QString alignedLine(const QStringList& cells, const std::vector<ColumnLayout>& layout);

// Reads a line from standard input, and does not show it if that is a terminal.
std::string readSecret();

// Writes a message to standard error.
void tell(const QString& message);
// Returns true if consent is `given` or typed at a terminal. Without a terminal, it points the user to --yes.
bool isConfirmed(const QString& question, bool given);

// Replaces control characters with spaces, so that a file's text cannot control the terminal.
QString harmless(QString text);
// Works like harmless(), but keeps line breaks, tabs and the control characters that serve as delimiters.
std::string harmlessLines(const QString& text);
// Escapes the C1 control characters, which JSON allows in a string.
std::string harmlessJson(std::string json);

// Returns a Control that stops on SIGINT and SIGTERM, reports waits, and draws progress on a terminal.
Control terminalControl();

QString countsText(const Review& review, const Rejects& rejects = {});
// Reports which recipe is used, and how the columns have drifted from it.
void tellSettings(const OpenedFile& file);
// Lists the open questions, with the flags that select each answer.
void tellQuestions(const Review& review);
void tellFormatQuestion(const FormatQuestion& question, const Dialect& dialect);
// Reports open questions, rejected records and control totals, and returns the exit code of inspect, heal and
// report.
ExitCode conclude(const Review& review, const CheckedValues& values = {});

} // namespace rowmend
