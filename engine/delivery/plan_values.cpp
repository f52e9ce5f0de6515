#include "engine/delivery/plan_values.h"

#include "engine/delivery/errors.h"

namespace rowmend {
namespace {

using Base = ColumnType::Base;

FormatHints hintsFor(const Review& review, const std::string& locale)
{
    const std::optional<CellTable>& cells = review.inspection().text().origin().cells;
    return {locale, review.dialect().syntax.delimiter == ";",
            cells ? cells->hasDecimalPoint : std::vector<bool>()};
}

std::vector<ColumnRequest> requestsOf(const std::vector<ColumnChoice>& choices)
{
    std::vector<ColumnRequest> requests;
    std::ranges::transform(choices, std::back_inserter(requests), [](const ColumnChoice& choice) {
        return ColumnRequest{choice.type, choice.format};
    });
    return requests;
}

// A table that was loaded by key keeps it, so that a forgotten flag doubles no rows.
void useKeyOfTable(ColumnPlan& plan, const std::set<std::string>& key)
{
    const auto isInKey = [&](const LoadColumn& column) { return key.contains(lowered(column.name)); };
    if (std::ranges::count_if(plan.columns, isInKey) != std::ssize(key))
        return;
    for (LoadColumn& column : plan.columns)
        column.isKey = isInKey(column);
}

void findKey(ColumnPlan& plan, const Dialect& dialect, const PushOptions& options, const Target& target)
{
    if (options.key.empty() && options.mode != LoadMode::Replace)
        useKeyOfTable(plan, target.ownColumns.key);
    const std::vector<std::string> keys = columnKeys(dialect);
    for (const std::string& wanted : options.key) {
        const auto isWanted = [&](const std::string& name) { return isSameName(name, wanted); };
        auto found = std::ranges::find_if(
            plan.columns, [&](const LoadColumn& each) { return isWanted(keys[each.source]); });
        if (found == plan.columns.end())
            found = std::ranges::find_if(plan.columns, isWanted, &LoadColumn::name);
        if (found == plan.columns.end())
            throw Error(DeliveryError::UnknownKey, wanted);
        found->isKey = true;
    }
    if (options.mode == LoadMode::Merge && !plan.hasKey())
        throw Error(DeliveryError::MergeNeedsKey);
    // A merge has no single row to blame for an error, so Rowmend checks every value first.
    plan.tableEnforcesTypes = plan.tableEnforcesTypes && !plan.hasKey();
}

// Returns a type that holds both the column's rows and the file's values, if the column's own does not.
std::optional<ColumnType> widerThan(const ColumnType& type, const Conversion& conversion,
                                    const ColumnSurvey& survey)
{
    if (type.base == Base::Integer && survey.codes > 0 && conversion.format.rejectsLeadingZeros)
        return ColumnType();
    if (type.base == Base::Date && survey.hasTimeOfDay)
        return ColumnType{.base = Base::Timestamp, .hasOffset = conversion.type.hasOffset};
    if ((type.base != Base::Integer && type.base != Base::Decimal) || conversion.type.base == Base::Boolean ||
        conversion.isAmbiguous)
        return std::nullopt;
    const NumberSize& size = survey.sizeWith(conversion.format.decimalMark);
    const int scale = std::max(type.scale, size.hasFraction ? size.scale : 0);
    const int wholeDigits = type.base == Base::Integer ? 18 : type.size - type.scale;
    if ((scale == type.scale && size.wholeDigits <= wholeDigits) ||
        size.wholeDigits + scale > mostDecimalDigits)
        return std::nullopt;
    return ColumnType{Base::Decimal,
                      size.wholeDigits > wholeDigits ? mostDecimalDigits
                                                     : std::min(wholeDigits + 1 + scale, mostDecimalDigits),
                      scale};
}

class ConversionPlanner {
public:
    ConversionPlanner(ColumnPlan& plan, const OpenedFile& file, const PushOptions& options,
                      const Target& target)
        : m_plan(plan), m_file(file), m_options(options), m_target(target),
          m_choices(choicesByColumn(columnKeys(file.review.dialect()), file.settings.recipe)),
          m_requests(requestsOf(m_choices)), m_asked(m_choices.size())
    {
    }

    void plan(const Control& control)
    {
        for (LoadColumn& column : m_plan.columns) {
            followWidening(column);
            request(column);
        }
        if (std::ranges::count(m_asked, true) == 0)
            return;
        const FormatHints hints = hintsFor(m_file.review, m_options.locale);
        const std::vector<ColumnSurvey> surveys =
            surveyColumns(m_file.review, m_requests, Extent::WholeFile, control);
        const std::vector<Conversion> proposed =
            chooseConversions(surveys, requestsOf(m_choices), m_asked, hints).columns;
        ChosenConversions chosen = chooseConversions(surveys, m_requests, m_asked, hints);
        Conversions conversions(m_choices.size());
        for (LoadColumn& column : m_plan.columns) {
            if (!m_asked[column.source])
                continue;
            Conversion& conversion =
                conversions[column.source].emplace(std::move(chosen.columns[column.source]));
            column.staysText = conversion.type.base == Base::Text &&
                               proposed[column.source].type.base != Base::Text &&
                               m_target.ownColumns.types.empty();
            keepUnit(column, conversion);
            fitToTable(column, conversion, surveys[column.source]);
        }
        m_plan.conversions = std::make_shared<const Conversions>(std::move(conversions));
        if (!m_file.review.inspection().options().acceptSuggestions)
            m_plan.question = std::move(chosen.question);
    }

private:
    bool isOwn(const LoadColumn& column) const
    {
        const auto found = m_target.ownColumns.types.find(lowered(column.name));
        return column.tableType && found != m_target.ownColumns.types.end() &&
               found->second == column.tableType->words();
    }

    // Settings that were made before a column was widened still name its former type.
    void followWidening(LoadColumn& column)
    {
        std::optional<ColumnType>& chosen = m_choices[column.source].type;
        if (!chosen || !isOwn(column) ||
            !m_target.ownColumns.formerTypes.contains({lowered(column.name), chosen->words()}))
            return;
        chosen = m_requests[column.source].type = ColumnType::parse(column.tableType->words());
        column.chosenType.reset();
    }

    void request(const LoadColumn& column)
    {
        const ColumnChoice& choice = m_choices[column.source];
        const bool isTyped = m_options.isTyped || choice.format != ValueFormat();
        const bool tableAsks = column.tableType && column.tableType->base != Base::Text;
        // The rows that a warehouse rejected have been converted once already.
        const bool wasSent = m_file.settings.origins && !m_file.settings.origins->source;
        ColumnRequest& request = m_requests[column.source];
        m_asked[column.source] = isTyped || tableAsks;
        request.isLenient = !isTyped && (wasSent || !isOwn(column));
        if (column.tableType && (!choice.type || !isTyped || choice.type->base == Base::Text))
            request.type = column.tableType;
    }

    // Dollars must not join euros in one column, nor percentages bare numbers.
    void keepUnit(const LoadColumn& column, Conversion& conversion) const
    {
        const auto& units = m_target.ownColumns.units;
        const auto found = units.find(lowered(column.name));
        const bool isKnown = found != units.end() && column.tableType && m_options.mode != LoadMode::Replace;
        if (isKnown && (!found->second.empty() || conversion.unit == "%"))
            conversion.unit = found->second;
        else if (conversion.isLenient && conversion.unit == "%")
            conversion.unit.clear();
    }

    // As numbers, the keys 1.1 and 1.10 would be one.
    bool isOutlineKey(const LoadColumn& column, const Conversion& conversion) const
    {
        return column.isKey && !column.tableType && !m_choices[column.source].type &&
               conversion.type.base == Base::Decimal &&
               std::ranges::count_if(m_plan.columns, &LoadColumn::isKey) == 1;
    }

    void fitToTable(LoadColumn& column, Conversion& conversion, const ColumnSurvey& survey) const
    {
        const ColumnChoice& choice = m_choices[column.source];
        const bool isChosenText = choice.type && choice.type->base == Base::Text;
        const Conversion asCodes{.format = choice.format, .isCode = true};
        if (isOutlineKey(column, conversion))
            conversion = asCodes;
        if ((!choice.type || isChosenText) && !conversion.isLenient)
            conversion.format.rejectsLeadingZeros = true;
        conversion.writesBooleansAsDigits = m_target.hasWarehouse();
        if (!column.tableType) {
            if (conversion.type.base == Base::Decimal && conversion.type.size == 0)
                conversion.type = decimalTypeFor(survey.sizeWith(conversion.format.decimalMark));
            if (m_target.hasWarehouse() && !conversion.type.takesAnything())
                column.newType = m_target.storedType(conversion.type);
        } else if (m_target.canWiden && isOwn(column) && !column.tableType->required &&
                   (!choice.type || isChosenText || choice.type->words() == column.tableType->words())) {
            column.widerType = widerThan(*column.tableType, conversion, survey);
        }
        if (column.widerType && m_options.addsColumns) {
            if (column.widerType->base == Base::Text)
                conversion = asCodes;
            conversion.type = *column.widerType;
            column.newType = m_target.storedType(*std::exchange(column.widerType, std::nullopt));
            column.chosenType.reset();
        }
        conversion.movesToUtc = column.typeAfterLoad() && column.typeAfterLoad()->holdsUtc;
        conversion.needsOffset = conversion.movesToUtc || (isOwn(column) && column.tableType->hasOffset);
        conversion.isKey = column.isKey;
    }

    ColumnPlan& m_plan;
    const OpenedFile& m_file;
    const PushOptions& m_options;
    const Target& m_target;
    std::vector<ColumnChoice> m_choices;
    std::vector<ColumnRequest> m_requests;
    std::vector<bool> m_asked;
};

} // namespace

void planValues(ColumnPlan& plan, const OpenedFile& file, const PushOptions& options, const Target& target,
                const Control& control)
{
    findKey(plan, file.review.dialect(), options, target);
    ConversionPlanner(plan, file, options, target).plan(control);
    UniqueColumns unique{.onDuplicate = options.onDuplicate.value_or(OnDuplicate::Hold)};
    for (const LoadColumn& column : plan.columns) {
        (column.isKey ? unique.key : unique.compared).push_back(column.source);
        if (column.rules.rules().isUnique)
            unique.unique.push_back(column.source);
    }
    if (!unique.key.empty() || !unique.unique.empty())
        plan.duplicates = std::make_shared<const Duplicates>(file.review, plan.conversions, unique, control);
}

ChosenConversions proposeConversions(const Review& review, const Recipe& recipe, Extent extent,
                                     const Control& control)
{
    const std::vector<ColumnRequest> requests =
        requestsOf(choicesByColumn(columnKeys(review.dialect()), recipe));
    return chooseConversions(surveyColumns(review, requests, extent, control), requests,
                             std::vector<bool>(requests.size(), true), hintsFor(review, recipe.push.locale));
}

Recipe withFormatsOf(const ColumnPlan& plan, const Dialect& dialect, Recipe recipe)
{
    const std::vector<std::string> keys = columnKeys(dialect);
    std::vector<ColumnChoice> choices = choicesByColumn(keys, recipe);
    for (const LoadColumn& column : plan.columns) {
        const Conversion* const conversion = plan.conversionOf(column);
        // Other text says nothing about the feed's next file.
        if (conversion == nullptr || (conversion->type.base == Base::Text && !conversion->isCode))
            continue;
        ColumnChoice& choice = choices[column.source];
        if (!choice.type && !column.tableType) {
            choice.type = ColumnType::parse(conversion->type.words());
            choice.format.rejectsLeadingZeros = conversion->type.base == Base::Integer;
        }
        if (!conversion->isAmbiguous) {
            choice.format.dateFormats = conversion->format.dateFormats;
            choice.format.decimalMark = conversion->format.decimalMark;
        }
        recipe.choose(keys[column.source], choice);
    }
    return recipe;
}

} // namespace rowmend
