#pragma once

#include "editor/ui/window/Actions.h"

namespace glacis {

/// Writes rows of the table of actions.
class ActionRows {
public:
    /// With a scope, they are there only while a document of that kind is in front.
    explicit ActionRows(std::optional<DocumentKind> scope = {}) : scope_(scope) {}

    std::vector<ActionSpec> rows;

    /// What follows goes into this menu after a separator, and onto this shelf.
    void group(Menu menu, Shelf shelf = Shelf::None) { next_ = {.menu = menu, .shelf = shelf, .startsGroup = true}; }

    ActionSpec& add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                    std::function<bool()> enabled = {}) {
        return rows.emplace_back(ActionSpec{.menu = next_.menu,
                                            .key = std::move(key),
                                            .text = std::move(text),
                                            .icon = std::move(icon),
                                            .shortcut = std::move(shortcut),
                                            .run = std::move(run),
                                            .enabled = std::move(enabled),
                                            .shelf = next_.shelf,
                                            .startsGroup = std::exchange(next_.startsGroup, false),
                                            .scope = scope_});
    }

private:
    std::optional<DocumentKind> scope_;
    ActionSpec next_;
};

/// Rows that act on the vehicle, or the level, that is in front.
template <typename AnyDesk>
class BenchRows : public ActionRows {
public:
    using Bench = typename AnyDesk::Bench;
    using View = decltype(Bench::view);
    using Test = std::function<bool(const Bench&)>;

    BenchRows(AnyDesk& owner, DocumentKind kind) : ActionRows(kind), desk(owner) {}

    AnyDesk& desk;

    ActionSpec& add(QString key, QString text, QString icon, QString shortcut, std::function<void()> run,
                    const Test& enabled = {}) {
        return ActionRows::add(std::move(key), std::move(text), std::move(icon), std::move(shortcut), std::move(run),
                               when(enabled));
    }
    template <typename Kind>
    void addTool(Kind tool, QString icon, QString shortcut) {
        add("tool-" + qt(nameOf(tool)), qt(toolOf(tool).name), std::move(icon), std::move(shortcut),
            [&owner = desk, tool] { owner.chooseTool(tool); })
            .checked = [&owner = desk, tool] { return owner.tools.tool == tool; };
    }
    void addViewToggle(QString key, QString text, QString icon, QString shortcut, bool View::* flag) {
        add(std::move(key), std::move(text), std::move(icon), std::move(shortcut),
            viewing([flag](Bench& bench) { bench.view.*flag = !(bench.view.*flag); }))
            .checked = when([flag](const Bench& bench) { return bench.view.*flag; });
    }

    std::function<bool()> when(const Test& test) const {
        return [&owner = desk, test] { return owner.bench() != nullptr && (!test || test(*owner.bench())); };
    }
    std::function<void()> acting(const std::function<Result<>(Bench&)>& action) const {
        return [&owner = desk, action] { owner.act(action); };
    }
    std::function<void()> viewing(const std::function<void(Bench&)>& change) const {
        return [&owner = desk, change] { owner.adjustView(change); };
    }
};

} // namespace glacis
