#include "widgets/forms/push_choices.h"

#include "widgets/common/controls.h"

namespace rowmend {

QString PushChoices::textTableRemark()
{
    return tr("The new table will hold only text, which cannot be summed. The Columns page sets types, and a "
              "key that loads a repeated record once.");
}

QComboBox* PushChoices::modeBox(LoadMode chosen)
{
    auto* box = named(new QComboBox, "loadMode");
    offer(*box, tr("Add to the table’s rows"), LoadMode::Append, chosen);
    offer(*box, tr("Add new keys, and update the rows of known ones"), LoadMode::Merge, chosen);
    offer(*box, tr("Replace all of the table’s rows"), LoadMode::Replace, chosen);
    return box;
}

QComboBox* PushChoices::resentBox(Resent chosen, const QString& askTitle)
{
    auto* box = named(new QComboBox, "resent");
    if (!askTitle.isEmpty())
        offer(*box, askTitle, Resent::Ask, chosen);
    offer(*box, tr("Replace the earlier file’s rows"), Resent::Replace, chosen);
    offer(*box, tr("Add to the earlier file’s rows"), Resent::Append, chosen);
    offer(*box, tr("Skip the new file"), Resent::Skip, chosen);
    return box;
}

QString PushChoices::limitText(const ErrorPolicy& policy)
{
    switch (policy.limit) {
    case ErrorPolicy::Limit::Percent:
        return tr("Refused if more than %L1% of the records are held back or rejected").arg(policy.amount);
    case ErrorPolicy::Limit::Records:
        return tr("Refused if at least %Ln record(s) are held back or rejected", nullptr,
                  pluralOf(static_cast<Count>(std::min(policy.amount, 1e18))));
    case ErrorPolicy::Limit::None: break;
    }
    return tr("None");
}

} // namespace rowmend
