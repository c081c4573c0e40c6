#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/OptionRow.h"

namespace glacis {

/// The options of the current level tool.
class LevelToolOptions : public OptionRow {
public:
    struct Buttons {
        QList<QAction*> brushes;
        QList<QAction*> chunks;
        QList<QAction*> fill;
    };

    LevelToolOptions(LevelWorkspace& levels, const Buttons& buttons);

private:
    Condition with(const std::vector<LevelToolKind>& kinds) const;
    void addBrushOptions();
    void addPlantingOptions();
    void addThingOptions();

    LevelToolSettings& tools_;
};

/// Over the viewport while a terrain analysis or the contours are shown: what they are worked out for.
class AnalysisBar : public OptionRow {
public:
    explicit AnalysisBar(LevelWorkspace& levels);
};

Choice<int>::Entries teamEntries();
Choice<Reference<Vehicle>>::Entries vehicleEntries(const LevelWorkspace& levels);

} // namespace glacis
