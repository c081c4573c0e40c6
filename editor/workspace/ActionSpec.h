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
    Prefabs,
    Play,
    Clock
};

/// A row of the table of actions.
struct ActionSpec {
    Menu menu = Menu::File;
    QString key; ///< Identifies the action in the settings, so it must never change.
    QString text;
    QString icon;
    QString shortcut;
    std::function<void()> run;
    std::function<bool()> enabled;  ///< If null, the action is always enabled.
    std::function<bool()> checked;  ///< Set only for a checkable action.
    std::function<QString()> label; ///< Set only for an action whose text changes.
    ActionPlacement placement = ActionPlacement::None;
    bool startsGroup = false;
    const Workspace* scope = nullptr; ///< If set, the action is available only while that workspace is active.
};

} // namespace glacis
