#pragma once

#include "editor/widgets/FormDialog.h"
#include "editor/workspace/DocumentManager.h"

namespace glacis {

/// Sets how much memory each document's undo steps may hold.
class UndoLimitDialog : public FormDialog {
public:
    UndoLimitDialog(DocumentManager& documents, QWidget* parent);

private:
    Result<std::string> review() override;

    DocumentManager& documents_;
    double limitMib_;
};

} // namespace glacis
