#pragma once

#include "widgets/audit/audit_view.h"
#include "widgets/charts/bar_chart.h"

namespace rowmend {

// Charts as many of the latest files as fit, each with a bar of its own.
class FilesChart : public BarChart {
    Q_OBJECT

public:
    enum class Measure : std::uint8_t { Volume, DamageRate };

    explicit FilesChart(Measure measure) : m_measure(measure) {}

    std::vector<Badge> legend() const override;
    void setView(const SharedAuditView& view);
    Bars barsFor(QSize size) const override;

signals:
    void runWanted(const rowmend::Run& run);

protected:
    void pick(int bar) override;

private:
    std::span<const Run* const> filesFor(QSize size) const;

    Measure m_measure;
    SharedAuditView m_view;
};

} // namespace rowmend
