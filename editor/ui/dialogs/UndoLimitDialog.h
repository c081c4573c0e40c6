#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/dialogs/FormDialog.h"

namespace glacis {

/// Sets how much memory each document's undo steps may hold.
class UndoLimitDialog : public FormDialog {
public:
    UndoLimitDialog(Desk& desk, QWidget* parent);

private:
    Result<std::string> review() override;

    Desk& desk_;
    double limitMib_;
};

} // namespace glacis
