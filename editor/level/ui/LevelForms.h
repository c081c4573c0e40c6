#pragma once

#include "editor/core/Names.h"
#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/FormPanel.h"

namespace glacis {

template <typename Value>
using LevelBinding = BindingOf<Level, Value>;
using LevelForm = FormOf<LevelWorkspace>;

/// Edits whatever is selected in the level or in the palette.
class LevelInspector : public FormPanelOf<LevelWorkspace> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const LevelSession& session) override;
    void fill(LevelForm& form, LevelWorkspace& levels) override;

    /// The selection without its objects, which change as they are edited, and what else decides the rows.
    std::tuple<LevelSelection, std::size_t, ZoneShape> shown_;
};

/// The level's name, sea, sky, wind, rules, bookmarks and credits, and what its new chunks are made of.
class LevelSettingsPanel : public FormPanelOf<LevelWorkspace> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const LevelSession& session) override {
        const Level& level = session.level();
        const std::tuple now(level.waterM.has_value(), level.bookmarks.size(), level.credits.size());
        return std::exchange(shown_, now) != now;
    }
    void fill(LevelForm& form, LevelWorkspace& levels) override;

    std::tuple<bool, std::size_t, std::size_t> shown_;
};

/// The rules of the level's match, and its triggers.
class MatchPanel : public FormPanelOf<LevelWorkspace> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const LevelSession& session) override;
    void fill(LevelForm& form, LevelWorkspace& levels) override;
    bool keepsScroll() const override { return true; }

    std::vector<std::tuple<Id<Trigger>, TriggerCause, TriggerAction>> shown_;
};

/// These are defined in ShapeForms.cpp.
void fillShapeForm(LevelForm& form, LevelWorkspace& levels, ShapeId id);
void fillSurfaceForm(LevelForm& form, Surface surface);

inline LevelForm::Command takingUp(const QString& text, LevelWorkspace& levels, LevelToolKind tool) {
    return {text, [&levels, tool](LevelSession&) {
                levels.tools.tool = tool;
                return Result<>();
            }};
}

/// `place` gives a pointer to the value in a level, whether that is const or not, or null if it has gone.
template <typename Value, typename Place>
LevelBinding<Value> bindPlace(std::string stepName, const Place& place) {
    return {
        std::move(stepName),
        [place](const Level& level) { return place(level) != nullptr ? static_cast<Value>(*place(level)) : Value{}; },
        [place](Level& level, const Value& value) {
            if (auto* own = place(level)) {
                *own = static_cast<std::remove_pointer_t<decltype(own)>>(value);
            }
            return Result<>();
        }};
}

/// Binds one named thing of a level. A change of its name is checked.
template <typename Thing>
LevelBinding<Thing> bindThing(const std::string& noun, std::vector<Thing> Level::* things, Id<Thing> id) {
    return {noun,
            [=](const Level& level) {
                return findById(level.*things, id) != nullptr ? *findById(level.*things, id) : Thing{};
            },
            [=](Level& level, const Thing& changed) -> Result<> {
                if (Thing* thing = findById(level.*things, id)) {
                    GLACIS_CHECK(changed.name != thing->name ? checkName(level.*things, id, changed.name, noun)
                                                             : Result<>());
                    *thing = changed;
                }
                return {};
            }};
}

/// Binds a record that a level has one of.
template <typename Value>
LevelBinding<Value> bindSetting(std::string stepName, Value Level::* member) {
    return {std::move(stepName), member, [member](Level& level, const Value& value) {
                level.*member = value;
                return Result<>();
            }};
}

} // namespace glacis
