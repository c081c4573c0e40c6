#pragma once

class QMenuBar;

#include "editor/workspace/Workspace.h"

#include <QAction>
namespace glacis {

struct ShortcutEntry {
    QAction* action = nullptr; ///< The action's object name is its key in the settings.
    QKeySequence byDefault;
    const Workspace* scope = nullptr; ///< Actions of different workspaces may share their keys.
};

/// Makes the menus from the table, and keeps every action's state up to date.
class Actions : public QObject {
public:
    Actions(DocumentManager& documents, QMenuBar* menuBar);

    void add(const std::vector<ActionSpec>& specs);
    /// Registers an action that is created elsewhere and manages its own state.
    void adopt(const ActionSpec& spec, QAction* action);

    QMenu* menu(Menu which) const { return menus_[static_cast<std::size_t>(which)]; }
    QList<QAction*> all() const;
    const std::vector<ShortcutEntry>& shortcuts() const { return shortcuts_; }
    QList<QAction*> on(ActionPlacement placement, const Workspace& workspace) const;
    /// Gives a widget the actions that are placed there, with separators between their groups.
    void addTo(QWidget* widget, ActionPlacement placement, const Workspace& workspace) const;

private:
    void refresh();

    DocumentManager& documents_;
    std::vector<QMenu*> menus_;
    std::vector<ShortcutEntry> shortcuts_;
    std::vector<std::pair<ActionSpec, QAction*>> actions_;
};

} // namespace glacis
