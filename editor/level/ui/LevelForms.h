#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/FormPanel.h"

namespace glacis {

template <typename Value>
using LevelBinding = BindingOf<Level, Value>;
using LevelForm = FormOf<LevelWorkspace>;

/// The figures of whatever is selected in the level or in the palette.
class LevelInspector : public FormPanelOf<LevelWorkspace> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const LevelSession& session) override;
    void fill(LevelForm& form, LevelWorkspace& levels) override;

    /// The selection without its objects, which change as they are edited, and what else decides the rows.
    std::tuple<LevelSelection, std::size_t, ZoneShape> shown_;
};

/// The level's name, water, wind and rules, what its new chunks are made of, and the grip of its surfaces.
class LevelSettingsPanel : public FormPanelOf<LevelWorkspace> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const LevelSession& session) override {
        const bool hasWater = session.level().waterM.has_value();
        return std::exchange(hadWater_, hasWater) != hasWater;
    }
    void fill(LevelForm& form, LevelWorkspace& levels) override;

    bool hadWater_ = false;
};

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

} // namespace glacis
