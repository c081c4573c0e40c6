#include "editor/ui/window/ActionRows.h"

namespace glacis {

ActionSpec& ActionRows::add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                            const Test& enabled) {
    ActionSpec& row = rows.emplace_back(ActionSpec{next_.menu, std::move(key), std::move(text), std::move(icon),
                                                   std::move(shortcut), std::move(run), when(enabled)});
    row.shelf = next_.shelf;
    row.startsGroup = std::exchange(next_.startsGroup, false);
    return row;
}

void ActionRows::addTool(ToolKind tool, QString icon, QString shortcut) {
    Desk& desk = desk_;
    add("tool-" + qt(nameOf(tool)), qt(toolOf(tool).name), std::move(icon), std::move(shortcut), [&desk, tool] {
        desk.chooseTool(tool);
    }).checked = [&desk, tool] { return desk.tools.tool == tool; };
}

void ActionRows::addViewToggle(QString key, QString text, QString icon, QString shortcut, bool ViewState::* flag) {
    add(std::move(key), std::move(text), std::move(icon), std::move(shortcut),
        viewing([flag](Workbench& bench) { bench.view.*flag = !(bench.view.*flag); }))
        .checked = when([flag](const Workbench& bench) { return bench.view.*flag; });
}

void ActionRows::addMirrorToggle(QString key, QString text, Mirroring ToolSettings::* mirroring) {
    Mirroring& setting = desk_.tools.*mirroring;
    add(std::move(key), std::move(text), {}, {}, [&setting] {
        setting = setting == Mirroring::On ? Mirroring::Off : Mirroring::On;
    }).checked = [&setting] { return setting == Mirroring::On; };
}

std::function<bool()> ActionRows::when(const Test& test) const {
    return [&desk = desk_, test] { return desk.bench() != nullptr && (!test || test(*desk.bench())); };
}

std::function<void()> ActionRows::acting(const std::function<Result<>(Workbench&)>& action) const {
    return [&desk = desk_, action] { desk.act(action); };
}

std::function<void()> ActionRows::viewing(const std::function<void(Workbench&)>& change) const {
    return [&desk = desk_, change] { desk.adjustView(change); };
}

std::function<void()> ActionRows::editing(const std::string& stepName,
                                          const std::function<void(Vehicle&, const ViewState&)>& change) const {
    return acting([=](Workbench& bench) {
        return bench.document.edit(stepName, [&](Vehicle& vehicle) {
            change(vehicle, bench.view);
            return Result<>();
        });
    });
}

std::function<void()> ActionRows::working(const std::string& stepName, const Edit& edit) const {
    return [&desk = desk_, stepName, edit] {
        desk.editSlowly(stepName, [edit](Vehicle& vehicle, Progress&) { return edit(vehicle); });
    };
}

bool selectsGeometry(const Workbench& bench) {
    return bench.view.selection.part || bench.view.selection.isLooseGeometry();
}

} // namespace glacis
