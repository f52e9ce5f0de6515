// Random sequences of ordinary use, against a model of what the table must hold. ROWMEND_SEQUENCES sets their
// number.
#include "engine/jobs/loads/loads_job.h"
#include "tests/support/databases.h"

#include <random>
#include <set>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

// One file of a feed. Each of its rows is a key that no other file and no other version has.
struct ModelFile {
    std::string name;
    std::vector<std::string> rows;
    std::set<std::string> delivered; // The rows that the log has of it, which the table may since have lost.
};

class Sequences : public EachDatabase {
protected:
    void play(unsigned seed)
    {
        // Otherwise each sequence would be slower than the last.
        if (seed % 20 == 0) {
            sql("DELETE FROM _rowmend_deliveries");
            std::filesystem::remove(path("workspace/rowmend.sqlite"));
        }
        m_random.seed(seed);
        m_table = "t" + std::to_string(seed);
        m_held.clear();
        m_renamed.clear();
        m_files = {{m_table + "_north.csv"}, {m_table + "_south.csv"}};
        for (ModelFile& file : m_files) {
            grow(file);
            pushAndCheck(file);
        }
        for (int steps = 0; steps < 8 && !HasFailure(); ++steps) {
            step(m_files.at(m_random() % m_files.size()));
            std::multiset<std::string> found;
            for (const Record& row : sql("SELECT k FROM " + m_table))
                found.insert(row.front());
            ASSERT_EQ(found, std::multiset(m_held.begin(), m_held.end()))
                << "seed " << seed << ':' << m_story;
        }
        sql("DROP TABLE " + m_table);
        m_story.clear();
    }

private:
    void step(ModelFile& file)
    {
        enum Action : std::uint8_t {
            Push,
            Grow,
            Rotate,
            Correct,
            Replace,
            Withdraw,
            Empty,
            Recreate,
            Rename,
            LoseWorkspace,
            Actions
        };
        const auto action = m_random() % Actions;
        m_story += ' ' + std::to_string(action) + file.name.substr(file.name.find('_'));
        switch (action) {
        case Rotate: file.name.insert(file.name.size() - 4, "x"); [[fallthrough]];
        case Grow: grow(file); [[fallthrough]];
        case Push: pushAndCheck(file); break;
        case Correct: correct(file); break;
        case Replace: replace(file); break;
        case Withdraw: withdraw(file); break;
        case Recreate:
            sql("DROP TABLE " + m_table);
            createTable(m_table + " (k VARCHAR, note VARCHAR, _source_file VARCHAR, _source_line BIGINT, "
                                  "_delivery_id VARCHAR, _staged_at VARCHAR)");
            loseRows();
            break;
        case Empty:
            sql("DELETE FROM " + m_table);
            loseRows();
            break;
        case Rename: rename(); break;
        default: std::filesystem::remove(path("workspace/rowmend.sqlite"));
        }
    }

    void loseRows()
    {
        for (ModelFile& file : m_files)
            std::erase_if(file.delivered, [&](const std::string& row) { return m_renamed.contains(row); });
        m_held.clear();
        m_renamed.clear();
    }

    void grow(ModelFile& file)
    {
        for (auto rows = 2 + (m_random() % 3); rows > 0; --rows)
            file.rows.push_back(std::to_string(++m_keys));
    }

    rowmend::Run pushFile(const ModelFile& file, PushOptions options = {}) const
    {
        std::string text = "k,note\n";
        for (const std::string& row : file.rows)
            text += row + ",some words\n";
        options.table = QString::fromStdString(m_table);
        return send(file.name, text, options);
    }

    void holdWhole(ModelFile& file)
    {
        file.delivered = {file.rows.begin(), file.rows.end()};
        m_held.insert(file.rows.begin(), file.rows.end());
        std::erase_if(m_renamed, [&](const std::string& row) { return file.delivered.contains(row); });
    }

    // A push adds the rows that the log lacks. It waits where it has none, and the table has lost all the
    // others.
    void pushAndCheck(ModelFile& file)
    {
        const bool isAllGone =
            std::ranges::none_of(file.rows, [&](const std::string& row) { return m_held.contains(row); });
        const rowmend::Run run = pushFile(file);
        if (isAllGone && file.delivered.size() == file.rows.size()) {
            EXPECT_EQ(run.status, RunStatus::Waiting) << m_story;
            EXPECT_EQ(pushFile(file, {.again = true}).status, RunStatus::Loaded) << m_story;
            holdWhole(file);
            return;
        }
        EXPECT_TRUE(run.delivered()) << m_story << run.error.toStdString();
        for (const std::string& row : file.rows) {
            if (file.delivered.insert(row).second)
                m_held.insert(row);
        }
    }

    void correct(ModelFile& file)
    {
        for (const std::string& row : file.rows)
            m_held.erase(row);
        file.rows.front() = std::to_string(++m_keys);
        if (!file.delivered.empty()) {
            EXPECT_EQ(pushFile(file).status, RunStatus::Waiting) << m_story;
        }
        EXPECT_EQ(pushFile(file, {.resent = Resent::Replace}).status, RunStatus::Loaded) << m_story;
        holdWhole(file);
    }

    void replace(ModelFile& file)
    {
        const rowmend::Run pushed = pushFile(file, {.mode = LoadMode::Replace});
        EXPECT_TRUE(pushed.delivered()) << m_story;
        if (m_held == std::set(file.rows.begin(), file.rows.end()) &&
            pushed.status == RunStatus::AlreadyDelivered)
            return;
        m_held.clear();
        m_renamed.clear();
        for (ModelFile& each : m_files)
            each.delivered.clear();
        holdWhole(file);
    }

    void withdraw(ModelFile& file)
    {
        const TableRef place{u"dw"_s, QString::fromStdString(m_table)};
        for (const Delivery& delivery : loadsOf(place, workspace(), {}).deliveries) {
            if (!delivery.withdrawn &&
                delivery.sourceName.starts_with(file.name.substr(0, file.name.find('_') + 3)))
                withdrawDelivery(place, QString::fromStdString(delivery.id), workspace(), {});
        }
        for (const std::string& row : std::exchange(file.delivered, {})) {
            m_held.erase(row);
            m_renamed.erase(row);
        }
    }

    // Under its new name, a table has had only the rows that it holds.
    void rename()
    {
        sql("ALTER TABLE " + m_table + " RENAME TO " + m_table + 'r');
        m_table += 'r';
        m_renamed = m_held;
        for (ModelFile& file : m_files)
            std::erase_if(file.delivered, [&](const std::string& row) { return !m_held.contains(row); });
    }

    std::mt19937 m_random; // NOLINT(cert-msc51-cpp)
    std::string m_table;
    std::string m_story;
    std::vector<ModelFile> m_files;
    std::set<std::string> m_held;
    std::set<std::string> m_renamed; // The log has these rows under an earlier name of the table.
    int m_keys = 1000;
};

TEST_P(Sequences, TheTableEqualsTheModelAfterEveryStep)
{
    const int asked = qEnvironmentVariableIntValue("ROWMEND_SEQUENCES");
    for (int seed = 1; seed <= (asked > 0 ? asked : 12) && !HasFailure(); ++seed)
        play(static_cast<unsigned>(seed));
}

TEST_P(Sequences, AFileIsSentAgainAfterItsTableWasRenamedReplacedAndMadeAnew)
{
    play(923);
}

INSTANTIATE_TEST_SUITE_P(, Sequences,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::Snowflake, Dbms::MariaDb),
                         dbmsName);

} // namespace
} // namespace rowmend::test
