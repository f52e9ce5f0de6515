#include "widgets/audit/call_out.h"

namespace rowmend {

CallOut::CallOut(const char* textName, Tone tone) : m_text(named(paragraph("fact"), textName))
{
    setTone(withRole(this, "callOut"), tone);
    rowIn(this, {12, 6, 8, 6}, 8)->addWidget(m_text, 1);
}

QPushButton* CallOut::addLink(const char* name, const QString& text)
{
    auto* link = withRole(named(new QPushButton(text), name), "link");
    link->setCursor(Qt::PointingHandCursor);
    layout()->addWidget(link);
    return link;
}

void CallOut::setText(const QString& text)
{
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

} // namespace rowmend
