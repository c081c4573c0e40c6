#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/widgets/FixList.h"

namespace glacis {

/// What is wrong with the level. A click on a row flies to its place, and a click on a fix applies that.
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
