#pragma once

#include "editor/ui/desk/LevelDesk.h"
#include "editor/ui/panels/OptionRow.h"

namespace glacis {

/// The options of the current level tool.
class LevelToolOptions : public OptionRow {
public:
    struct Buttons {
        QList<QAction*> brushes;
        QList<QAction*> chunks;
        QList<QAction*> fill;
    };

    LevelToolOptions(LevelDesk& levels, const Buttons& buttons);

private:
    Condition with(const std::vector<LevelToolKind>& kinds) const;
    void addBrushOptions();
    void addPlantingOptions();
    void addThingOptions();

    LevelToolSettings& tools_;
};

/// Over the viewport while a survey or the contours are shown: what they are worked out for.
class SurveyBar : public OptionRow {
public:
    explicit SurveyBar(LevelDesk& levels);
};

Choice<int>::Entries teamEntries();
Choice<Reference<Vehicle>>::Entries vehicleEntries(const LevelDesk& levels);

} // namespace glacis
