#pragma once

#include "editor/widgets/Labels.h"
#include "editor/workspace/Actions.h"

namespace glacis {

/// Writes rows of the table of actions.
class ActionRows {
public:
    /// If `scope` is given, the actions are available only while that workspace is active.
    explicit ActionRows(const Workspace* scope = nullptr) : scope_(scope) {}

    std::vector<ActionSpec> rows;

    /// The actions that are added next go into this menu, after a separator, and get buttons at that placement.
    void group(Menu menu, ActionPlacement placement = ActionPlacement::None) {
        next_ = {.menu = menu, .placement = placement, .startsGroup = true};
    }

    ActionSpec& add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                    std::function<bool()> enabled = {}) {
        return rows.emplace_back(ActionSpec{.menu = next_.menu,
                                            .key = std::move(key),
                                            .text = std::move(text),
                                            .icon = std::move(icon),
                                            .shortcut = std::move(shortcut),
                                            .run = std::move(run),
                                            .enabled = std::move(enabled),
                                            .placement = next_.placement,
                                            .startsGroup = std::exchange(next_.startsGroup, false),
                                            .scope = scope_});
    }

private:
    const Workspace* scope_;
    ActionSpec next_;
};

/// Rows that act on a workspace's document while the workspace is active.
template <typename AnyWorkspace>
class SessionRows : public ActionRows {
public:
    using Session = typename AnyWorkspace::Session;
    using View = decltype(Session::view);
    using Test = std::function<bool(const Session&)>;

    explicit SessionRows(AnyWorkspace& owner) : ActionRows(&owner), workspace(owner) {}

    AnyWorkspace& workspace;

    ActionSpec& add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                    const Test& enabled = {}) {
        return ActionRows::add(std::move(key), std::move(text), std::move(icon), std::move(shortcut), std::move(run),
                               when(enabled));
    }
    template <typename Kind>
    void addTool(Kind tool, QString icon, QString shortcut) {
        add("tool-" + qt(nameOf(tool)), qt(toolOf(tool).name), std::move(icon), std::move(shortcut),
            [&owner = workspace, tool] { owner.chooseTool(tool); })
            .checked = [&owner = workspace, tool] { return owner.tools.tool == tool; };
    }
    void addViewToggle(QString key, QString text, QString icon, QString shortcut, bool View::* flag) {
        add(std::move(key), std::move(text), std::move(icon), std::move(shortcut),
            viewing([flag](Session& session) { session.view.*flag = !(session.view.*flag); }))
            .checked = when([flag](const Session& session) { return session.view.*flag; });
    }

    std::function<bool()> when(const Test& test) const {
        return [&owner = workspace, test] { return owner.session() != nullptr && (!test || test(*owner.session())); };
    }
    std::function<void()> acting(const std::function<Result<>(Session&)>& action) const {
        return [&owner = workspace, action] { owner.act(action); };
    }
    std::function<void()> viewing(const std::function<void(Session&)>& change) const {
        return [&owner = workspace, change] { owner.adjustView(change); };
    }
};

} // namespace glacis
