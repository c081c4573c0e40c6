#pragma once

#include "editor/widgets/Labels.h"
#include "editor/workspace/Actions.h"

#include <QDialog>

namespace glacis {

/// Changes any action's shortcut, at once and for later starts. It deletes itself when closed.
class ShortcutDialog : public QDialog {
public:
    ShortcutDialog(std::vector<ShortcutEntry> entries, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Any other action that had these keys loses them.
    void assignToCurrent(const QKeySequence& keys);
    static void assign(const ShortcutEntry& entry, const QKeySequence& keys);
    void refresh();

    std::vector<ShortcutEntry> entries_;
    HintedList* list_;
    QLabel* note_;
};

} // namespace glacis
