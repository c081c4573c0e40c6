#include "editor/widgets/Labels.h"

#include <QApplication>
#include <QFile>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>

namespace glacis {

QString pathText(const Path& path) {
    return QFile::decodeName(path.c_str());
}

Path pathOf(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QLabel* plainLabel(const QString& text, Rgba colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextColour(label, colour);
    return label;
}

QLabel* wrappingLabel(const QString& text, Rgba colour) {
    QLabel* label = plainLabel(text, colour);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* headingLabel(const QString& text, int sizePx) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPixelSize(sizePx);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

void setTextColour(QWidget* widget, Rgba colour) {
    QPalette palette = widget->palette();
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        palette.setColor(group, QPalette::WindowText, toQColor(colour));
    }
    widget->setPalette(palette);
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
        field->clearFocus();
    }
}

ElidedLabel::ElidedLabel(Qt::Alignment alignment) {
    setTextFormat(Qt::PlainText);
    setAlignment(alignment | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

HintedList::HintedList(int columns, QString hint) : hint_(std::move(hint)) {
    setColumnCount(columns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(48);
    stretchColumn(0);
    // So that rows that are added before it is shown have the style's height.
    ensurePolished();
}

void HintedList::stretchColumn(int column) {
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(16);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(column, QHeaderView::Stretch);
}

void HintedList::setRowCount(std::size_t count) {
    while (topLevelItemCount() > static_cast<int>(count)) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    while (topLevelItemCount() < static_cast<int>(count)) {
        addTopLevelItem(new QTreeWidgetItem);
    }
}

void HintedList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(toQColor(colours::dimText));
        painter.drawText(viewport()->rect().adjusted(14, 4, -14, -4),
                         static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, hint_);
    }
}

} // namespace glacis
