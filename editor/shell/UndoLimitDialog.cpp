#include "editor/shell/UndoLimitDialog.h"

#include "editor/workspace/Settings.h"

namespace glacis {

UndoLimitDialog::UndoLimitDialog(DocumentManager& documents, QWidget* parent)
    : FormDialog(parent, "Undo memory", "Set"), documents_(documents),
      limitMib_(static_cast<double>(settings::undoLimitBytes() >> 20U)) {
    form().addNumbers("For each document", {"MiB", settings::undoLimitRangeMib, 16, 0},
                      {[this] { return &limitMib_; }});
    connect(this, &QDialog::accepted, this,
            [this] { documents_.setUndoLimit(static_cast<std::size_t>(limitMib_) << 20U); });
    refresh();
}

Result<std::string> UndoLimitDialog::review() {
    const double heldMib =
        documents_.front() ? static_cast<double>(documents_.front()->history().heldBytes()) / (1 << 20) : 0;
    return fmt::format("Past this, the oldest steps are dropped. The document in front holds about {} MiB.",
                       formatNumber(heldMib));
}

} // namespace glacis
