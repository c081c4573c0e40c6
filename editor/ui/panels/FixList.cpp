#include "editor/ui/panels/FixList.h"

namespace glacis {
namespace {

constexpr int fixColumns = 2;

} // namespace

FixList::FixList() : HintedList(1 + fixColumns, "No problems found.") {
    setObjectName("problems");
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    connect(this, &QTreeWidget::itemEntered, this, [this](QTreeWidgetItem* item, int column) {
        viewport()->setCursor(fixAt(rowOf(item), column) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        const std::optional<std::size_t> fix = fixAt(rowOf(item), column);
        if (fix) {
            applyFix(rowOf(item), *fix);
        } else {
            visit(rowOf(item));
        }
    });
}

QString FixList::title(bool isSeeking) const {
    return (lines_.empty() ? "Problems" : QString("Problems (%1)").arg(lines_.size())) + (isSeeking ? "…" : "");
}

std::optional<std::size_t> FixList::fixAt(std::size_t line, int column) const {
    const int index = column - 1 - fixColumns + static_cast<int>(lines_[line].fixes.size());
    return column > 0 && index >= 0 ? std::optional(static_cast<std::size_t>(index)) : std::nullopt;
}

void FixList::showLines() {
    setRowCount(lines_.size());
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        QTreeWidgetItem* item = row(i);
        item->setIcon(0, line.severity == Severity::Error ? themeIcon("exclamation-octagon-fill", colours::error)
                                                          : themeIcon("exclamation-triangle-fill", colours::accent));
        item->setText(0, qt(line.message));
        item->setToolTip(0, plainToolTip(item->text(0)));
        for (int column = 1; column <= fixColumns; ++column) {
            const std::optional<std::size_t> fix = fixAt(i, column);
            item->setText(column, fix ? qt(line.fixes[*fix]) : QString());
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(column, toQColor(colours::accent));
        }
    }
}

} // namespace glacis
