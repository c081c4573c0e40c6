#include "editor/edits/PartEdits.h"
#include "editor/edits/ShotEdits.h"
#include "editor/tools/FireTools.h"
#include "editor/tools/MarkTools.h"
#include "editor/tools/RigTools.h"
#include "editor/tools/SelectTools.h"
#include "editor/ui/desk/Settings.h"
#include "editor/ui/window/Actions.h"

namespace glacis {
namespace {

/// Writes rows of the table that act on the current vehicle.
class ActionRows {
public:
    using Test = std::function<bool(const Workbench&)>;

    explicit ActionRows(Desk& desk) : desk_(desk) {}

    std::vector<ActionSpec> rows;

    /// What follows goes into this menu after a separator, and onto this shelf.
    void group(Menu menu, Shelf shelf = Shelf::None) { next_ = {.menu = menu, .shelf = shelf, .startsGroup = true}; }

    ActionSpec& add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                    const Test& enabled = {}) {
        ActionSpec& row = rows.emplace_back(ActionSpec{next_.menu, std::move(key), std::move(text), std::move(icon),
                                                       std::move(shortcut), std::move(run), when(enabled)});
        row.shelf = next_.shelf;
        row.startsGroup = std::exchange(next_.startsGroup, false);
        return row;
    }

    void addTool(ToolKind tool, QString icon, QString shortcut) {
        Desk& desk = desk_;
        add("tool-" + qt(nameOf(tool)), qt(toolOf(tool).name), std::move(icon), std::move(shortcut), [&desk, tool] {
            desk.chooseTool(tool);
        }).checked = [&desk, tool] { return desk.tools.tool == tool; };
    }

    std::function<bool()> when(const Test& test) const {
        return [&desk = desk_, test] { return desk.bench() != nullptr && (!test || test(*desk.bench())); };
    }
    std::function<void()> acting(const std::function<Result<>(Workbench&)>& action) const {
        return [&desk = desk_, action] { desk.act(action); };
    }
    std::function<void()> viewing(const std::function<void(Workbench&)>& change) const {
        return [&desk = desk_, change] { desk.adjustView(change); };
    }
    /// For an edit that cannot fail.
    std::function<void()> editing(const std::string& stepName,
                                  const std::function<void(Vehicle&, const ViewState&)>& change) const {
        return acting([=](Workbench& bench) {
            return bench.document.edit(stepName, [&](Vehicle& vehicle) {
                change(vehicle, bench.view);
                return Result<>();
            });
        });
    }

private:
    Desk& desk_;
    ActionSpec next_;
};

bool selectsGeometry(const Workbench& bench) {
    return bench.view.selection.part || bench.view.selection.isLooseGeometry();
}

bool hasCurrentShot(const Workbench& bench) {
    return bench.currentShot() != nullptr;
}

void addEditRows(ActionRows& table, Desk& desk) {
    table.group(Menu::Edit, Shelf::History);
    for (const bool undoes : {true, false}) {
        const QString verb = undoes ? "Undo" : "Redo";
        const auto possible = [undoes](const Workbench& bench) {
            return undoes ? bench.document.canUndo() : bench.document.canRedo();
        };
        const auto step = [undoes](Workbench& bench) {
            undoes ? bench.document.undo() : bench.document.redo();
            return Result<>();
        };
        table
            .add(verb.toLower(), verb, undoes ? "arrow-counterclockwise" : "arrow-clockwise",
                 undoes ? "Ctrl+Z" : "Ctrl+Shift+Z", table.acting(step), possible)
            .label = [&desk, verb, undoes, enabled = table.when(possible)] {
            const Document* document = enabled() ? &desk.bench()->document : nullptr;
            return document == nullptr
                       ? verb
                       : verb + ": " + qt(document->steps()[document->currentStep() + (undoes ? 0 : 1)].name).left(48);
        };
    }
    table.group(Menu::Edit, Shelf::OutlinerMenu);
    table.add("delete", "Delete", "trash3", "Del", table.acting(deleteSelection), [](const Workbench& bench) {
        const Selection& selection = bench.view.selection;
        return (selection.part && selection.part != bench.vehicle().root()) || selection.plate || selection.box;
    });
    table.group(Menu::Edit);
    table.add("grow", "Grow the selection", {}, "Ctrl+=", table.acting(growSelection), selectsGeometry);
    table.add("shrink", "Shrink the selection", {}, "Ctrl+-", table.acting(shrinkSelection), selectsGeometry);
    table.add("deselect", "Deselect", {}, "Alt+Shift+A",
              table.viewing([](Workbench& bench) { bench.view.selection = {}; }),
              [](const Workbench& bench) { return bench.view.selection != Selection{}; });
}

void addViewRows(ActionRows& table, Desk& desk) {
    table.group(Menu::View, Shelf::Views);
    constexpr std::array shadingIcons{"image", "shield-shaded", "diagram-3"};
    for (const Shading shading : allOf<Shading>()) {
        const auto number = static_cast<std::size_t>(shading);
        table
            .add("view-" + qt(nameOf(shading)), qt(capitalised(nameOf(shading))), shadingIcons[number],
                 QString("Ctrl+%1").arg(number + 1),
                 table.viewing([shading](Workbench& bench) { bench.view.shading = shading; }))
            .checked = table.when([shading](const Workbench& bench) { return bench.view.shading == shading; });
    }
    table.group(Menu::View, Shelf::Views);
    table
        .add("view-boxes", "Boxes", "bounding-box", "Ctrl+4",
             table.viewing([](Workbench& bench) { bench.view.showsBoxes = !bench.view.showsBoxes; }),
             [](const Workbench& bench) { return !bench.vehicle().boxes.empty(); })
        .checked = table.when([](const Workbench& bench) { return bench.view.showsBoxes; });

    table.group(Menu::View);
    table.add("frame", "Frame the selection", "fullscreen", "F",
              table.viewing([](Workbench& bench) { bench.frame(bench.view.selection); }));
    table.add("frame-all", "Frame everything", {}, "Home", table.viewing([](Workbench& bench) { bench.frame(); }));
    for (const auto& [name, keys, side] :
         {std::tuple("front", "1", axisZ), {"side", "3", axisX}, {"top", "7", axisY}}) {
        table.add(QString("look-") + name, QString("Look from the ") + name, {}, keys,
                  table.viewing([from = side](Workbench& bench) { bench.view.camera.lookFrom(from); }));
    }
    table
        .add("orthographic", "Orthographic", {}, "5",
             table.viewing([](Workbench& bench) { bench.view.camera.orthographic = !bench.view.camera.orthographic; }))
        .checked = table.when([](const Workbench& bench) { return bench.view.camera.orthographic; });

    table.group(Menu::View);
    for (const Quality quality : allOf<Quality>()) {
        ActionSpec& row = table.add("quality-" + qt(nameOf(quality)), qt(capitalised(nameOf(quality))) + " quality", {},
                                    {}, [&desk, quality] {
                                        desk.quality = quality;
                                        settings::setQuality(quality);
                                    });
        row.enabled = nullptr;
        row.checked = [&desk, quality] { return desk.quality == quality; };
    }
}

void addRigRows(ActionRows& table) {
    table.group(Menu::Rig, Shelf::Tools);
    table.addTool(ToolKind::Select, "cursor", "Q");
    table.addTool(ToolKind::Pivot, "arrows-move", "W");
    table.group(Menu::Rig, Shelf::OutlinerMenu);
    for (const Role role : allOf<Role>()) {
        table.add("make-" + qt(nameOf(role)), "Make " + qt(nameOf(role)), {}, {},
                  table.acting([role](Workbench& bench) { return giveSelectionRole(bench, role); }),
                  [](const Workbench& bench) {
                      return selectsGeometry(bench) && bench.view.selection.part != bench.vehicle().root();
                  });
    }
    table.group(Menu::Rig);
    table.add("reset-pivot", "Reset the pivot", {}, {}, table.acting(resetPivot),
              [](const Workbench& bench) { return static_cast<bool>(bench.view.selection.part); });
    table.add("reset-pose", "Centre the turret and gun", {}, {},
              table.editing("Reset pose", [](Vehicle& vehicle, const ViewState&) { setPose(vehicle, {}); }),
              [](const Workbench& bench) { return bench.vehicle().pose != Pose{}; });
}

void addArmourRows(ActionRows& table, Desk& desk) {
    table.group(Menu::Armour, Shelf::Tools);
    table.addTool(ToolKind::Triangle, "triangle", "T");
    table.addTool(ToolKind::Brush, "brush", "B");
    table.addTool(ToolKind::Fill, "paint-bucket", "G");
    table.addTool(ToolKind::Erase, "eraser", "X");
    table.addTool(ToolKind::Pick, "eyedropper", "I");
    table.group(Menu::Armour);
    table.add("add-plate", "Add a plate", "plus-lg", "P",
              table.acting([](Workbench& bench) { return addActivePlate(bench, Plate{}.thicknessMm); }));
    for (const auto& [name, keys, factor] : {std::tuple("smaller", "[", 0.8), {"larger", "]", 1.25}}) {
        table.add(QString("brush-") + name, QString("Make the brush ") + name, {}, keys, [&desk, by = factor] {
            desk.tools.brushRadiusM = std::clamp(desk.tools.brushRadiusM * by, ToolSettings::brushRadiusRangeM.min,
                                                 ToolSettings::brushRadiusRangeM.max);
        });
    }
    table.group(Menu::Armour, Shelf::OutlinerMenu);
    table.add("mark-selection", "Mark the selection with the current plate", {}, {}, table.acting(markSelection),
              selectsGeometry);
}

void addShotRows(ActionRows& table) {
    table.group(Menu::Shots, Shelf::Tools);
    table.addTool(ToolKind::Fire, "fire", "S");
    table.addTool(ToolKind::Gun, "gun", "M");
    table.group(Menu::Shots, Shelf::ShotMenu);
    table.add("shot-side", "View the shot from the side", "eye", "V", table.viewing(viewShotFromSide), hasCurrentShot);
    table.add(
        "shot-delete", "Delete the shot", "trash3", "Shift+Del",
        table.editing("Delete shot", [](Vehicle& vehicle, const ViewState& view) { removeShot(vehicle, view.shot); }),
        hasCurrentShot);
    table.add("shots-clear", "Delete all shots", {}, {},
              table.editing("Delete all shots", [](Vehicle& vehicle, const ViewState&) { vehicle.shots.clear(); }),
              [](const Workbench& bench) { return !bench.vehicle().shots.empty(); });
}

} // namespace

std::vector<ActionSpec> fileActions(Desk& desk, FileFlow& files) {
    ActionRows table(desk);
    table.add("open", "Open…", "folder2-open", "Ctrl+O", [&files] { files.askToOpen(); }).enabled = nullptr;
    table.add("import", "Import a model…", "box-arrow-in-down", "Ctrl+I", [&files] { files.askToImport(); }).enabled =
        nullptr;
    for (const Sample sample : allOf<Sample>()) {
        table
            .add("sample-" + qt(nameOf(sample)), "Open the sample " + qt(titleOf(sample)), "tank", {},
                 [&files, sample] { files.openSample(sample); })
            .enabled = nullptr;
    }
    table.group(Menu::File, Shelf::History);
    table.add("save", "Save", "save", "Ctrl+S", [&] { files.save(desk.current()); });
    table.add("save-as", "Save as…", {}, "Ctrl+Shift+S", [&] { files.saveAs(desk.current()); }).shelf = Shelf::None;
    table.add("close", "Close", {}, "Ctrl+W", [&] { files.close(desk.current()); }).shelf = Shelf::None;
    return table.rows;
}

std::vector<ActionSpec> vehicleActions(Desk& desk) {
    ActionRows table(desk);
    addEditRows(table, desk);
    addViewRows(table, desk);
    addRigRows(table);
    addArmourRows(table, desk);
    addShotRows(table);
    return table.rows;
}

} // namespace glacis
