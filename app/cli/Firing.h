#pragma once

#include "app/cli/Command.h"
#include "editor/export/ShotJson.h"
#include "sim/ballistics/Shot.h"
#include "sim/ballistics/Target.h"

// What the commands that fire at a vehicle share.
namespace glacis::cli {

inline const Option shellOption{"--shell", "S", "A built-in shell or a JSON file", Need::Required};

/// The vehicle, the shell, the rules, the range and the pose, and then a command's own.
std::vector<Option> withFiringOptions(const std::vector<Option>& own);

Result<Firing> firingOf(const Arguments& arguments);
/// In the pose that the options give.
Result<Target> targetOf(const Vehicle& vehicle, const Arguments& arguments, Report& report);

} // namespace glacis::cli
