#pragma once

#include "widgets/forms/form_controls.h"

namespace rowmend {

// Asks for the S3 address of a file or a prefix.
class S3Dialog : public FormDialog {
    Q_OBJECT

public:
    S3Dialog(const QString& latest, QWidget* parent);

    QString address() const;

private:
    QLineEdit* m_address;
};

} // namespace rowmend
