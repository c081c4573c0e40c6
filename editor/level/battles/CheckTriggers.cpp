#include "editor/level/LevelProblem.h"

namespace glacis {

void checkTriggers(const CheckedLevel& checked, std::vector<LevelProblem>& problems) {
    for (const Trigger& trigger : checked.level.triggers) {
        if (isIncomplete(checked.level, trigger)) {
            problems.push_back({.fault = LevelFault::IncompleteTrigger,
                                .message = fmt::format("{} needs a marker, and has none", trigger.name),
                                .fixes = {fixByDeleting("Delete the trigger", &Level::triggers, trigger.id)}});
        }
    }
}

} // namespace glacis
