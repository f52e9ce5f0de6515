#pragma once

#include "engine/workspace/options.h"

#include <QComboBox>

// The push dialog and the recipe dialog share these controls for the push options.
namespace rowmend {

class PushChoices {
    Q_DECLARE_TR_FUNCTIONS(rowmend::PushChoices)

public:
    static QString textTableRemark();
    static QComboBox* modeBox(LoadMode chosen);
    // Resent::Ask is not offered if `askTitle` is empty.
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
