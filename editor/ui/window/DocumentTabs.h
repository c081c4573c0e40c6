#pragma once

#include "editor/ui/window/FileFlow.h"

#include <QTabBar>

namespace glacis {

/// A tab for each open document.
class DocumentTabs : public QTabBar {
public:
    DocumentTabs(Desk& desk, FileFlow& files);

    /// It takes the room that is left, and never pushes the buttons beside it out of their bar.
    QSize sizeHint() const override { return {120, QTabBar::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void refresh();

    Desk& desk_;
};

/// Its file's name, or its own before it has a file.
QString titleOf(const History& document);
QString iconOf(DocumentKind kind);

} // namespace glacis
