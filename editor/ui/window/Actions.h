#pragma once

#include "editor/ui/dialogs/ShortcutDialog.h"
#include "editor/ui/window/FileFlow.h"

class QMenuBar;

namespace glacis {

enum class Menu : std::uint8_t { File, Edit, View, Rig, Boxes, Suspension, Armour, Shots, Balance, Window, Help };
constexpr std::array<std::string_view, 11> spellings(Menu) {
    return {"&File",   "&Edit",  "&View",    "&Rig",    "&Boxes", "S&uspension",
            "&Armour", "&Shots", "Ba&lance", "&Window", "&Help"};
}

/// Where an action has a button, besides its place in a menu.
enum class Shelf : std::uint8_t { None, Tools, History, Views, OutlinerMenu, ShotMenu, SuspensionOptions };

/// A row of the table of actions.
struct ActionSpec {
    Menu menu = Menu::File;
    QString key; ///< Names it in the settings, so it never changes.
    QString text;
    QString icon;
    QString shortcut;
    std::function<void()> run;
    std::function<bool()> enabled;  ///< Always, if absent.
    std::function<bool()> checked;  ///< Only for one that shows a state.
    std::function<QString()> label; ///< Only for one whose text changes.
    Shelf shelf = Shelf::None;
    bool startsGroup = false;
};

std::vector<ActionSpec> fileActions(Desk& desk, FileFlow& files);
std::vector<ActionSpec> vehicleActions(Desk& desk, FileFlow& files);

/// Makes the menus from the table, and keeps every action's state in step with the desk.
class Actions : public QObject {
public:
    Actions(Desk& desk, QMenuBar* menuBar);

    void add(const std::vector<ActionSpec>& specs);
    /// For an action that is made elsewhere and keeps its own state.
    void adopt(Menu menu, const QString& key, QAction* action, const QString& shortcut = {});

    QMenu* menu(Menu which) const { return menus_[static_cast<std::size_t>(which)]; }
    QList<QAction*> all() const;
    const std::vector<ShortcutEntry>& shortcuts() const { return shortcuts_; }
    QList<QAction*> on(Shelf shelf) const;
    /// Gives a widget the actions of a shelf, with separators between their groups.
    void stock(QWidget* widget, Shelf shelf) const;

private:
    Desk& desk_;
    std::vector<QMenu*> menus_;
    std::vector<ShortcutEntry> shortcuts_;
    std::vector<std::pair<ActionSpec, QAction*>> actions_;
};

} // namespace glacis
