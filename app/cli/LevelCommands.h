#pragma once

#include "app/cli/Command.h"
#include "sim/model/level/Level.h"

namespace glacis::cli {

inline const Option levelArgument{"LEVEL", "", "A .glevel file", Need::Required};

/// By its extension, or else by what it says it is.
bool isLevelFile(const Path& file);

/// The warnings are those of the command, to which it adds the level's own.
Report describeLevel(const Level& level, std::vector<std::string> warnings = {});
Result<Report> writeNewLevel(Level level, const Path& file, std::vector<std::string> warnings = {});
/// Loads a level, changes it and saves it. The edit returns a line that says what it did.
Result<Report> editLevel(const Path& file, const std::function<Result<std::string>(Level&)>& edit);
Result<Report> checkLevel(const Path& file);

Result<std::optional<Range>> heightsOption(const Arguments& arguments);

Command levelNewCommand();
Command levelImportCommand();
Command levelFeaturesCommand();
Command levelAddCommand();
Command levelHeightsCommand();
Command levelScatterCommand();
Command levelObjectsCommand();

} // namespace glacis::cli
