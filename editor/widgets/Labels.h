#pragma once

#include "editor/widgets/Theme.h"
#include "sim/platform/Files.h"

#include <QLabel>
#include <QTreeWidget>

namespace glacis {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
QString pathText(const Path& path);
Path pathOf(const QString& text);

// Qt interprets markup in labels and tooltips, and "&" in menus and tabs. These helpers keep a user's text literal.

QLabel* plainLabel(const QString& text = {}, Rgba colour = colours::text);
QLabel* wrappingLabel(const QString& text = {}, Rgba colour = colours::dimText);
QLabel* headingLabel(const QString& text, int sizePx = 12);
void setTextColour(QWidget* widget, Rgba colour);
QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);

/// Commits the text of the field that is being typed in, as is needed before a save or a change of document.
void finishTyping();

/// A one-line label that elides its text to fit, and so never pushes a layout wider.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::Alignment alignment);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A flat list with columns that, while it is empty, says what to do next.
class HintedList : public QTreeWidget {
public:
    HintedList(int columns, QString hint);

    /// Adds or removes rows at the end. The others stay, and with them the scroll position.
    void setRowCount(std::size_t count);
    QTreeWidgetItem* row(std::size_t index) const { return topLevelItem(static_cast<int>(index)); }
    std::size_t rowOf(QTreeWidgetItem* item) const { return static_cast<std::size_t>(indexOfTopLevelItem(item)); }
    void stretchColumn(int column);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString hint_;
};

} // namespace glacis
