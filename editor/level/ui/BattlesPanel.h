#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/widgets/Choices.h"
#include "editor/widgets/Labels.h"

namespace glacis {

class HeatView;

/// Starts a test with bots, and shows its results beside those of the test before.
class BattlesPanel : public QWidget {
public:
    explicit BattlesPanel(LevelWorkspace& levels);

private:
    QLayout* makeControls();
    void refresh();
    void listFigures(const LevelSession& session);

    LevelWorkspace& levels_;
    HintedList* figures_;
    QLabel* findings_;
    std::array<HeatView*, 2> maps_;
    Choice<std::optional<std::uint32_t>>* watch_ = nullptr;
    std::array<SharedBattleRun, 2> shown_;
};

} // namespace glacis
