#include "editor/workspace/Actions.h"

#include "editor/widgets/Labels.h"
#include "editor/workspace/Settings.h"

#include <QMenuBar>

namespace glacis {
namespace {

void showState(const ActionSpec& spec, QAction& action) {
    action.setEnabled(!spec.enabled || spec.enabled());
    action.setChecked(spec.checked && spec.checked());
    action.setText(withoutMnemonics(spec.label ? spec.label() : spec.text));
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(
        "<nobr>" +
        ((spec.label ? spec.label() : spec.text) + (keys.isEmpty() ? "" : "  (" + keys + ")")).toHtmlEscaped() +
        "</nobr>");
}

} // namespace

Actions::Actions(DocumentManager& documents, QMenuBar* menuBar) : documents_(documents) {
    for (const Menu each : allOf<Menu>()) {
        menus_.push_back(menuBar->addMenu(qt(nameOf(each))));
    }
    connect(&documents, &DocumentManager::panelsStale, this, &Actions::refresh);
}

void Actions::refresh() {
    for (const ShortcutEntry& entry : shortcuts_) {
        entry.action->setVisible(!entry.scope || documents_.shows(*entry.scope));
    }
    for (const auto& [spec, action] : actions_) {
        showState(spec, *action);
    }
    for (const QMenu* each : menus_) {
        each->menuAction()->setVisible(std::ranges::any_of(
            each->actions(), [](const QAction* action) { return action->isVisible() && !action->isSeparator(); }));
    }
}

void Actions::add(const std::vector<ActionSpec>& specs) {
    for (const ActionSpec& spec : specs) {
        auto* action = new QAction(spec.icon.isEmpty() ? QIcon() : themeIcon(spec.icon), spec.text, menu(spec.menu));
        action->setCheckable(static_cast<bool>(spec.checked));
        connect(action, &QAction::triggered, this, [this, spec] {
            finishTyping();
            // Check again, since key presses can come faster than the actions are refreshed.
            if ((!spec.scope || documents_.shows(*spec.scope)) && (!spec.enabled || spec.enabled())) {
                spec.run();
            }
            documents_.invalidate();
        });
        if (spec.startsGroup) {
            menu(spec.menu)->addSeparator();
        }
        adopt(spec, action);
        actions_.emplace_back(spec, action);
    }
}

void Actions::adopt(const ActionSpec& spec, QAction* action) {
    const QString key = (spec.scope != nullptr ? spec.scope->info.actionPrefix : QString()) + spec.key;
    action->setObjectName(key);
    action->setShortcut(settings::shortcut(key).value_or(QKeySequence(spec.shortcut)));
    menu(spec.menu)->addAction(action);
    shortcuts_.push_back({action, QKeySequence(spec.shortcut), spec.scope});
}

QList<QAction*> Actions::all() const {
    QList<QAction*> list;
    std::ranges::transform(shortcuts_, std::back_inserter(list), &ShortcutEntry::action);
    return list;
}

QList<QAction*> Actions::on(ActionPlacement placement, const Workspace& workspace) const {
    QList<QAction*> list;
    for (const auto& [spec, action] : actions_) {
        if (spec.placement == placement && (spec.scope == nullptr || spec.scope == &workspace)) {
            list.append(action);
        }
    }
    return list;
}

void Actions::addTo(QWidget* widget, ActionPlacement placement, const Workspace& workspace) const {
    std::optional<Menu> lastMenu;
    for (const auto& [spec, action] : actions_) {
        if (spec.placement != placement || (spec.scope != nullptr && spec.scope != &workspace)) {
            continue;
        }
        if (const std::optional<Menu> before = std::exchange(lastMenu, spec.menu);
            before && (spec.startsGroup || before != spec.menu)) {
            auto* separator = new QAction(widget);
            separator->setSeparator(true);
            widget->addAction(separator);
        }
        widget->addAction(action);
    }
}

} // namespace glacis
