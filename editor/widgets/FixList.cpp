#include "editor/widgets/FixList.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace glacis {
namespace {

constexpr int fixColumns = 2;
constexpr int buttonPaddingPx = 7;
constexpr int buttonMarginPx = 3;

/// A column is as wide as its longest label, so a button may fill only part of its cell.
QRect fixButtonIn(const QRect& cell, const QFontMetrics& font, const QString& label) {
    QRect button = cell.adjusted(0, 1, -buttonMarginPx, -1);
    button.setLeft(button.right() - font.horizontalAdvance(label) - 2 * buttonPaddingPx);
    return label.isEmpty() ? QRect() : button;
}

class FixButtons : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString label = index.data().toString();
        if (const QRect button = fixButtonIn(option.rect, option.fontMetrics, label); !button.isNull()) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(toQColor(withAlpha(colours::accent, 120)));
            painter->drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
            painter->setPen(toQColor(colours::accent));
            painter->drawText(button, Qt::AlignCenter, label);
            painter->restore();
        }
    }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int widthPx = fixButtonIn(option.rect, option.fontMetrics, index.data().toString()).width();
        return {widthPx + 2 * buttonMarginPx, QStyledItemDelegate::sizeHint(option, index).height()};
    }
};

} // namespace

FixList::FixList() : HintedList(1 + fixColumns, "No problems found.") {
    setObjectName("problems");
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    for (int column = 1; column <= fixColumns; ++column) {
        setItemDelegateForColumn(column, new FixButtons(this));
    }
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (const std::optional<std::size_t> fix = isOnButton_ ? fixAt(rowOf(item), column) : std::nullopt) {
            applyFix(rowOf(item), *fix);
        } else {
            visit(rowOf(item));
        }
    });
}

bool FixList::viewportEvent(QEvent* event) {
    if (const auto* mouse = dynamic_cast<const QMouseEvent*>(event)) {
        const QModelIndex cell = indexAt(mouse->pos());
        isOnButton_ = cell.column() > 0 &&
                      fixButtonIn(visualRect(cell), fontMetrics(), cell.data().toString()).contains(mouse->pos());
        viewport()->setCursor(isOnButton_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    return HintedList::viewportEvent(event);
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
        }
    }
}

} // namespace glacis
