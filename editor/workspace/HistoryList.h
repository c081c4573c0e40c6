#pragma once

#include "editor/widgets/Labels.h"
#include "editor/workspace/DocumentManager.h"

namespace glacis {

/// The undo steps. A click goes back or forward to one.
class HistoryList : public HintedList {
public:
    explicit HistoryList(DocumentManager& documents);

private:
    void refresh();

    DocumentManager& documents_;
};

} // namespace glacis
