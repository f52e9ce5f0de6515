#include "widgets/files/s3_dialog.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/open_source.h"

namespace rowmend {

S3Dialog::S3Dialog(const QString& latest, QWidget* parent)
    : FormDialog("s3Dialog", tr("Open from S3"), parent), m_address(named(new QLineEdit(latest), "s3Address"))
{
    QPushButton* cancel = rejectButton("cancelS3", tr("Cancel"));
    auto* open = pushButton("openAddress", tr("Open"));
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
    connect(open, &QPushButton::clicked, this, &QDialog::accept);
    m_address->selectAll();
    m_address->setFocus();
}

QString S3Dialog::address() const
{
    return m_address->text().trimmed();
}

} // namespace rowmend
