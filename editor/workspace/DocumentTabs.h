#pragma once

#include "editor/widgets/Labels.h"
#include "editor/workspace/FileFlow.h"

#include <QTabBar>

namespace glacis {

class DocumentTabs : public QTabBar {
public:
    DocumentTabs(DocumentManager& documents, FileFlow& files);

    /// The bar takes the remaining width, and never pushes the buttons beside it out of their toolbar.
    QSize sizeHint() const override { return {120, QTabBar::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void refresh();

    DocumentManager& documents_;
};

/// The name of the document's file, or the document's own name if it has no file yet.
QString titleOf(const History& document);

} // namespace glacis
