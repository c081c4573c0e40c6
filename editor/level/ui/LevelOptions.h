#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/OptionRow.h"

namespace glacis {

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
    void addBrushOptions(LevelWorkspace& levels);
    void addShapeOptions();
    void addPlantingOptions();
    void addThingOptions();

    LevelToolSettings& tools_;
};

/// A bar over the viewport with the settings of the terrain analysis or the contours, shown while either is on.
class AnalysisBar : public OptionRow {
public:
    explicit AnalysisBar(LevelWorkspace& levels);
};

Choice<int>::Entries teamEntries();
Choice<Heat>::Entries heatEntries();
Choice<Surface>::Entries surfaceEntries(const Level& level);
Choice<Reference<Vehicle>>::Entries vehicleEntries(const LevelWorkspace& levels);

} // namespace glacis
