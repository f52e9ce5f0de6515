#include "engine/delivery/record_checker.h"

namespace rowmend {

RecordChecker::RecordChecker(const Review& review, const ColumnPlan& plan)
    : m_plan(plan), m_records(review.inspection(), plan.conversions)
{
    for (std::size_t index = 0; index < plan.columns.size(); ++index) {
        if (plan.checksValuesOf(plan.columns[index]))
            m_checked.emplace_back(index, plan.columns[index].takesAnything());
    }
    if (plan.duplicates)
        m_duplicates.emplace(*plan.duplicates);
}

RecordChecker::Outcome RecordChecker::check(const Piece& piece)
{
    m_rejections.clear();
    if (!looksAtValues())
        return Outcome::Loads;
    m_records.convert(piece);
    const Duplicates::Finding finding =
        m_duplicates && piece.records() > 0 ? m_duplicates->at(piece.firstLine) : Duplicates::Finding();
    if (finding.verdict == Duplicates::Verdict::Skipped)
        return Outcome::IsDuplicate;
    for (std::size_t record = 0; record < m_records.recordCount(); ++record) {
        for (const auto& [index, takesAnything] : m_checked) {
            const LoadColumn& column = m_plan.columns[index];
            const Converted& converted = m_records.at(record, column.source);
            if (converted.fits && takesAnything)
                continue;
            const TypeViolation violation = converted.fits
                                                ? column.check(converted.value, m_plan.tableEnforcesTypes)
                                                : TypeViolation::WrongType;
            if (violation != TypeViolation::None)
                reject(piece, record, index, violation);
        }
    }
    if (finding.verdict != Duplicates::Verdict::None)
        rejectDuplicate(piece, finding);
    return m_rejections.empty() ? Outcome::Loads : Outcome::IsRejected;
}

void RecordChecker::reject(const Piece& piece, std::size_t record, std::size_t index, TypeViolation violation)
{
    constexpr std::size_t keptBytes = 120;
    const LoadColumn& column = m_plan.columns[index];
    const Converted& converted = m_records.at(record, column.source);
    const bool byTable = column.tableType && converted.fits && violation < TypeViolation::BelowMin &&
                         column.checkChoices(converted.value) == TypeViolation::None;
    m_rejections.push_back({piece.firstLine, index, violation,
                            cutToBytes(m_records.raw(record, column.source).value_or(""), keptBytes),
                            byTable});
}

void RecordChecker::rejectDuplicate(const Piece& piece, Duplicates::Finding finding)
{
    const bool isOfKey = finding.verdict == Duplicates::Verdict::Conflict;
    const auto column = std::ranges::find_if(m_plan.columns, [&](const LoadColumn& each) {
        return isOfKey ? each.isKey : each.source == finding.column;
    });
    reject(piece, 0, static_cast<std::size_t>(column - m_plan.columns.begin()),
           isOfKey ? TypeViolation::DuplicateKey : TypeViolation::NotUnique);
}

} // namespace rowmend
