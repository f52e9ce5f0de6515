#pragma once

#include "widgets/forms/form_parts.h"

class QLineEdit;

namespace rowmend {

// Asks for the address of a file, or of a prefix, in S3.
class S3Dialog : public FormDialog {
    Q_OBJECT

public:
    S3Dialog(const QString& latest, QWidget* parent);

    QString address() const;

private:
    QLineEdit* m_address;
};

} // namespace rowmend
