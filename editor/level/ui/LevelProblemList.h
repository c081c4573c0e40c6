#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/widgets/FixList.h"

namespace glacis {

/// Lists the level's problems. A click on a row moves the camera to the problem, and a click on a fix applies it.
class LevelProblemList : public FixList {
public:
    using Locate = std::function<void(const Reference<Vehicle>&)>;

    LevelProblemList(LevelWorkspace& levels, Locate locate);

private:
    void visit(std::size_t index) override;
    void applyFix(std::size_t problem, std::size_t index) override;

    LevelWorkspace& levels_;
    Locate locate_;
    std::vector<LevelProblem> problems_;
};

} // namespace glacis
