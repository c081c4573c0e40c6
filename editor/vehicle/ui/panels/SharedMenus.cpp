#include "editor/vehicle/ui/panels/SharedMenus.h"

#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/widgets/Choices.h"

#include <QMenu>

namespace glacis {

QString addBoxText(std::optional<ModuleType> module) {
    const QString name = module ? qt(titleOf(*module)).toLower() : "track";
    return QString(QString("aeiou").contains(name.front()) ? "Add an %1 box" : "Add a %1 box").arg(name);
}

std::vector<std::optional<ModuleType>> boxTypes() {
    std::vector<std::optional<ModuleType>> types;
    std::ranges::copy(allOf<ModuleType>(), std::back_inserter(types));
    types.emplace_back();
    return types;
}

void fillAddBoxMenu(QMenu& menu, VehicleWorkspace& workspace) {
    for (const std::optional<ModuleType> module : boxTypes()) {
        menu.addAction(addBoxText(module), &workspace, [&workspace, module] { workspace.addBox(module); });
    }
}

void fillBoxFittingMenu(QMenu& menu, VehicleWorkspace& workspace) {
    fillAddBoxMenu(menu, workspace);
    QMenu* shaped = menu.addMenu("Add a module of this very shape");
    for (const ModuleType module : allOf<ModuleType>()) {
        shaped->addAction(qt(titleOf(module)), &workspace, [&workspace, module] {
            workspace.act([module](VehicleSession& session) { return addMeshModule(session, module); });
        });
    }
    menu.addSeparator();
    for (const Box& box : workspace.session()->vehicle().boxes) {
        menu.addAction(withoutMnemonics(qt(fmt::format("Fit \"{:.40}\" round it", box.name))), &workspace,
                       [&workspace, id = box.id] {
                           workspace.act([id](VehicleSession& session) { return fitBoxToSelection(session, id); });
                       });
    }
}

void applyPreset(VehicleWorkspace& workspace, const Reference<ArmourPreset>& preset) {
    const OldMarks oldMarks = workspace.tools.presetKeepsMarks ? OldMarks::Kept : OldMarks::Replaced;
    const auto apply = [preset, oldMarks](Vehicle& vehicle, Progress&) -> Result<> {
        GLACIS_TRY(const ArmourPreset loaded, Catalogue<ArmourPreset>::load(preset));
        return applyArmourPreset(vehicle, loaded, oldMarks);
    };
    workspace.editInBackground(fmt::format("Armour as {}", titleOf(preset)), apply);
}

void fillPresetMenu(QMenu& menu, VehicleWorkspace& workspace) {
    for (const ArmourPreset& preset : Catalogue<ArmourPreset>::builtIns()) {
        const auto mm = [&](Facing facing) { return formatNumber(preset.hullMm[static_cast<std::size_t>(facing)]); };
        menu.addAction(qt(fmt::format("{}: {} mm front, {} mm sides", capitalised(preset.name), mm(Facing::Front),
                                      mm(Facing::Side))),
                       &workspace, [&workspace, name = preset.name] { applyPreset(workspace, {name}); });
    }
    for (const Reference<ArmourPreset>& own : ownDefinitions<ArmourPreset>()) {
        menu.addAction(qt(titleOf(own)).replace('&', "&&"), &workspace,
                       [&workspace, own] { applyPreset(workspace, own); });
    }
    menu.addAction("From a file…", &workspace, [&workspace, parent = menu.parentWidget()] {
        askForDefinition<ArmourPreset>(
            parent, [&workspace](const Reference<ArmourPreset>& preset) { applyPreset(workspace, preset); });
    });
    menu.addSeparator();
    QAction* keeps = menu.addAction("Fill only what is unmarked", &workspace, [&workspace](bool isSet) {
        workspace.tools.presetKeepsMarks = isSet;
        workspace.invalidate();
    });
    keeps->setCheckable(true);
    keeps->setChecked(workspace.tools.presetKeepsMarks);
}

} // namespace glacis
