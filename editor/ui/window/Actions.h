#pragma once

#include "editor/ui/dialogs/ShortcutDialog.h"
#include "editor/ui/window/FileFlow.h"

class QMenuBar;

namespace glacis {

class RangeDesk;

enum class Menu : std::uint8_t {
    File,
    Edit,
    View,
    Rig,
    Boxes,
    Suspension,
    Armour,
    Shots,
    Terrain,
    Objects,
    Survey,
    Play,
    Balance,
    Window,
    Help
};
constexpr std::array<std::string_view, 15> spellings(Menu) {
    return {"&File",    "&Edit",    "&View",   "&Rig",  "&Boxes",   "S&uspension", "&Armour", "&Shots",
            "&Terrain", "&Objects", "&Survey", "&Play", "Ba&lance", "&Window",     "&Help"};
}

/// Where an action has a button, besides its place in a menu.
enum class Shelf : std::uint8_t {
    None,
    Tools,
    History,
    Views,
    OutlinerMenu,
    ShotMenu,
    SuspensionOptions,
    NewVehicle,
    NewLevel,
    Brushes,
    ChunkOptions,
    FillOptions,
    Scenery,
    Vehicles,
    Surfaces,
    Play,
    Clock
};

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
    std::optional<DocumentKind> scope; ///< It is there only while such a document is in front.
};

std::vector<ActionSpec> fileActions(Desk& desk, FileFlow& files);
std::vector<ActionSpec> undoActions(Desk& desk, QWidget* window);
std::vector<ActionSpec> cameraActions(Desk& desk);
std::vector<ActionSpec> vehicleActions(Desk& desk, FileFlow& files);
std::vector<ActionSpec> playActions(RangeDesk& ranges, FileFlow& files, QWidget* window);
std::vector<ActionSpec> levelActions(LevelDesk& levels, FileFlow& files);

/// Makes the menus from the table, and keeps every action's state in step with the desk.
class Actions : public QObject {
public:
    Actions(Desk& desk, QMenuBar* menuBar);

    void add(const std::vector<ActionSpec>& specs);
    /// For an action that is made elsewhere and keeps its own state.
    void adopt(const ActionSpec& spec, QAction* action);

    QMenu* menu(Menu which) const { return menus_[static_cast<std::size_t>(which)]; }
    QList<QAction*> all() const;
    const std::vector<ShortcutEntry>& shortcuts() const { return shortcuts_; }
    QList<QAction*> on(Shelf shelf, DocumentKind kind) const;
    /// Gives a widget the actions of a shelf, with separators between their groups.
    void stock(QWidget* widget, Shelf shelf, DocumentKind kind) const;

private:
    void refresh();

    Desk& desk_;
    std::vector<QMenu*> menus_;
    std::vector<ShortcutEntry> shortcuts_;
    std::vector<std::pair<ActionSpec, QAction*>> actions_;
};

} // namespace glacis
