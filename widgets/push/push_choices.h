#pragma once

#include "engine/workspace/options.h"

#include <QComboBox>

// How a push's options are put to a person, for one push and for a recipe alike.
namespace rowmend {

class PushChoices {
    Q_DECLARE_TR_FUNCTIONS(rowmend::PushChoices)

public:
    static QComboBox* modeBox(LoadMode chosen);
    // Without `askTitle`, Resent::Ask is not offered.
    static QComboBox* resentBox(Resent chosen, const QString& askTitle);
    static QString limitText(const ErrorPolicy& policy);
};

template <typename Choice>
Choice chosenIn(const QComboBox& box)
{
    return static_cast<Choice>(box.currentData().toInt());
}

template <typename Choice>
void offer(QComboBox& box, const QString& title, Choice choice, Choice chosen)
{
    box.addItem(title, static_cast<int>(choice));
    if (choice == chosen)
        box.setCurrentIndex(box.count() - 1);
}

} // namespace rowmend
