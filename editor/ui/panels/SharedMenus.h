#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/kit/Labels.h"
#include "sim/model/ArmourPreset.h"

#include <QMenu>

namespace glacis {

/// "Add an engine", or for no module "Add a track box".
QString addBoxText(std::optional<ModuleType> module);
/// Every type of module, and then none.
std::vector<std::optional<ModuleType>> boxTypes();

/// Each adds a box, round the selected geometry if there is any.
void fillAddBoxMenu(QMenu& menu, Desk& desk);
/// Those, and one for each box that could be fitted round the selection instead.
void fillBoxFittingMenu(QMenu& menu, Desk& desk);

void applyPreset(Desk& desk, const Reference<ArmourPreset>& preset);
void fillPresetMenu(QMenu& menu, Desk& desk);

/// Makes the menu when it is asked for, so that it lists what there is then.
template <typename AnyDesk>
void popUpUnder(QWidget* button, AnyDesk& desk, void (*fill)(QMenu&, AnyDesk&)) {
    finishTyping();
    auto* menu = new QMenu(button->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu, desk);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

} // namespace glacis
