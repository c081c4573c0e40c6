#include "editor/level/LevelTool.h"

namespace glacis {

const LevelTool& toolOf(LevelToolKind kind) {
    static const std::array<LevelTool, enumCount<LevelToolKind>> tools{{
        {"Select", "Click or drag a box: select · Shift: add · Ctrl: add or take away · Drag a selected thing: move it",
         pressToSelect},
        {"Move", "Drag an arrow or the thing itself: move · Ctrl: snap to a metre", pressToSelect},
        {"Rotate", "Drag the ring: turn · Ctrl: snap to 15°", pressToSelect},
        {"Scale", "Drag the knob: scale · Ctrl: snap to a tenth", pressToSelect},
        {"Chunks", "Click or drag empty cells: add · Chunks: select · Drag selected ones: move · with Ctrl: copy",
         pressOnChunks},
        {"Sculpt", "Drag: sculpt · Ctrl: invert, or pick the height · Shift: smooth · [ and ]: size", pressToSculpt},
        {"Paint", "Drag: paint the surface · Ctrl: paint grass · [ and ]: size", pressToPaint},
        {"Road",
         "Click: add a point, or start a side road · Shift+click: insert one · Ctrl+click: remove it · Esc: finish",
         pressOnPath},
        {"Place", "Click the ground or a prop: place one · Drag: turn it", pressToPlace},
        {"Scatter", "Drag: plant to the density · Ctrl: erase · [ and ]: size", pressToScatter},
        {"Fill an area", "Draw round an area: plant it", pressToFill},
        {"Erase", "Drag: erase trees and props · [ and ]: size", pressToScatter},
        {"Unit", "Click: place the chosen vehicle · Drag: turn it", pressForUnit},
        {"Waypoints", "Click a unit, then the ground: add a waypoint · Drag one: move it · Ctrl+click: remove it",
         pressOnPath},
        {"Marker", "Click: place a point · Drag: draw a zone", pressForMarker},
        {"Sight point", "Click or drag: where the nearest gun looks from · Shift+click: add another", pressForSight},
        {"Ruler", "Drag: measure the distance, the slope and the line of sight", pressForRuler},
        {"Building", "Drag a rectangle, or click its corners · Drag the knob: pull it up · Esc: finish", pressOnPath},
        {"Water", "Click: add a point of a river, or of a lake's shore · Ctrl+click: remove it · Esc: finish",
         pressOnPath},
        {"Fence", "Click: add a point · Shift+click: insert one · Ctrl+click: remove it · Esc: finish", pressOnPath},
        {"Field", "Drag a rectangle, or click its corners · Ctrl+click: remove one · Esc: finish", pressOnPath},
        {"Place a prefab", "Click: place the prefab that is chosen in the palette · Drag: turn it", pressForPrefab},
        {"Duplicate along a line", "Select something, then drag: lay copies of it along the line", pressToRepeat},
        {"Watch a battle", "Click a hot spot: watch the battle in which the most happened there", pressToWatch},
    }};
    return tools[static_cast<std::size_t>(kind)];
}

} // namespace glacis
