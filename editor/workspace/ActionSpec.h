#pragma once

#include "sim/core/EnumNames.h"

#include <QString>

#include <functional>

namespace glacis {

class Workspace;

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
enum class ActionPlacement : std::uint8_t {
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
    ActionPlacement placement = ActionPlacement::None;
    bool startsGroup = false;
    const Workspace* scope = nullptr; ///< If set, it is there only while that workspace is in front.
};

} // namespace glacis
