#pragma once

#include "editor/ui/desk/OpenDocument.h"
#include "editor/ui/kit/Labels.h"

#include <QDialog>

namespace glacis {

struct ShortcutEntry {
    QAction* action = nullptr; ///< Its object name is its key in the settings.
    QKeySequence byDefault;
    std::optional<DocumentKind> scope; ///< Actions for different kinds of document may share their keys.
};

/// Changes any action's shortcut, at once and for later starts. It deletes itself when closed.
class ShortcutDialog : public QDialog {
public:
    ShortcutDialog(std::vector<ShortcutEntry> entries, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// An action that had those keys loses them.
    void assignToCurrent(const QKeySequence& keys);
    static void assign(const ShortcutEntry& entry, const QKeySequence& keys);
    void refresh();

    std::vector<ShortcutEntry> entries_;
    HintedList* list_;
    QLabel* note_;
};

} // namespace glacis
