#include "editor/ui/panels/SharedMenus.h"

#include "editor/edits/BoxEdits.h"
#include "editor/edits/PresetEdits.h"
#include "editor/tools/BoxTools.h"
#include "editor/ui/kit/Choices.h"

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

void fillAddBoxMenu(QMenu& menu, Desk& desk) {
    for (const std::optional<ModuleType> module : boxTypes()) {
        menu.addAction(addBoxText(module), &desk, [&desk, module] { desk.addBox(module); });
    }
}

void fillBoxFittingMenu(QMenu& menu, Desk& desk) {
    fillAddBoxMenu(menu, desk);
    menu.addSeparator();
    for (const Box& box : desk.bench()->vehicle().boxes) {
        menu.addAction(
            withoutMnemonics(qt(fmt::format("Fit \"{:.40}\" round it", box.name))), &desk,
            [&desk, id = box.id] { desk.act([id](Workbench& bench) { return fitBoxToSelection(bench, id); }); });
    }
}

void applyPreset(Desk& desk, const Reference<ArmourPreset>& preset) {
    const auto apply = [preset](Vehicle& vehicle, Progress&) -> Result<> {
        GLACIS_TRY(const ArmourPreset loaded, Catalogue<ArmourPreset>::load(preset));
        return applyArmourPreset(vehicle, loaded);
    };
    desk.editSlowly(fmt::format("Armour as {}", preset.label()), apply);
}

void fillPresetMenu(QMenu& menu, Desk& desk) {
    for (const ArmourPreset& preset : Catalogue<ArmourPreset>::builtIns()) {
        const auto mm = [&](Facing facing) { return formatNumber(preset.hullMm[static_cast<std::size_t>(facing)]); };
        menu.addAction(qt(fmt::format("{}: {} mm front, {} mm sides", capitalised(preset.name), mm(Facing::Front),
                                      mm(Facing::Side))),
                       &desk, [&desk, name = preset.name] { applyPreset(desk, {name}); });
    }
    for (const Reference<ArmourPreset>& own : ownDefinitions<ArmourPreset>()) {
        menu.addAction(qt(own.label()).replace('&', "&&"), &desk, [&desk, own] { applyPreset(desk, own); });
    }
    menu.addAction("From a file…", &desk, [&desk, parent = menu.parentWidget()] {
        askForDefinition<ArmourPreset>(parent,
                                       [&desk](const Reference<ArmourPreset>& preset) { applyPreset(desk, preset); });
    });
}

} // namespace glacis
