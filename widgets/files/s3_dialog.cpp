#include "widgets/files/s3_dialog.h"

#include "engine/jobs/open_source.h"
#include "engine/workspace/qt_text.h"

#include <QLineEdit>

namespace rowmend {

S3Dialog::S3Dialog(const QString& latest, QWidget* parent)
    : FormDialog("s3Dialog", tr("Open from S3"), parent), m_address(named(new QLineEdit(latest), "s3Address"))
{
    auto* cancel = named(new QPushButton(tr("Cancel")), "cancelS3");
    auto* open = named(new QPushButton(tr("Open")), "openAddress");
    m_address->setPlaceholderText(QStringLiteral("s3://bucket/prefix/file.csv"));
    QFormLayout* form = formIn(nullptr);
    addField(*form, tr("&Address"), m_address);
    form->addRow(
        paragraph("muted", tr("An address that ends in / opens every file below it. The store is reached as "
                              "by a destination in the same bucket, or else by your AWS settings.")));
    layOut(windowTitle(), form, {cancel, open}, 0, {40, 13});
    const auto check = [this, open] { open->setEnabled(isS3Address(toPath(address()))); };
    check();
    connect(m_address, &QLineEdit::textChanged, this, check);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(open, &QPushButton::clicked, this, &QDialog::accept);
    m_address->selectAll();
    m_address->setFocus();
}

QString S3Dialog::address() const
{
    return m_address->text().trimmed();
}

} // namespace rowmend
