#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/dialect/question.h"
#include "engine/heal/block_store.h"
#include "engine/heal/finding_map.h"
#include "engine/heal/model/cause.h"
#include "engine/heal/model/heal_options.h"
#include "engine/text/text.h"

namespace rowmend {

struct Summary {
    Ledger ledger;
    FindingMap map;
    bool finished = false;
    // The remaining members are known once the inspection is finished.
    std::string fingerprint;
    bool usesQuotes = false;
    std::optional<Count> trailerCount; // It is set if a trailer's count differs from the ledger's.
    std::vector<Cause> causes;

    void enter(const Decision& decision, Count sign = 1)
    {
        ledger.enter(decision, sign);
        map.enter(decision, sign);
    }
};

// Holds the engine's result for one text: the source plus sparse decisions. Any thread may read it while
// inspectText() is still filling it in, and it never changes afterwards.
class Inspection {
public:
    Inspection(std::shared_ptr<const Text> text, Dialect dialect, std::vector<Question> questions,
               HealOptions options, Tuning tuning)
        : m_text(std::move(text)), m_dialect(std::move(dialect)), m_questions(std::move(questions)),
          m_options(std::move(options)), m_tuning(tuning), m_parser(m_dialect.syntax)
    {
    }

    const Text& text() const { return *m_text; }
    const Dialect& dialect() const { return m_dialect; }
    // Returns the questions that are still open. A push waits while there are any.
    const std::vector<Question>& questions() const { return m_questions; }
    const HealOptions& options() const { return m_options; }
    const Tuning& tuning() const { return m_tuning; }
    const FieldParser& parser() const { return m_parser; }
    const BlockStore& blocks() const { return m_blocks; }
    BlockStore& blocks() { return m_blocks; }

    Summary summary() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_summary;
    }

    void publish(const Summary& summary)
    {
        const std::scoped_lock lock(m_mutex);
        m_summary = summary;
    }

private:
    std::shared_ptr<const Text> m_text;
    Dialect m_dialect;
    std::vector<Question> m_questions;
    HealOptions m_options;
    Tuning m_tuning;
    FieldParser m_parser;
    BlockStore m_blocks;
    mutable std::mutex m_mutex;
    Summary m_summary;
};

} // namespace rowmend
