#pragma once

#include "sim/platform/Files.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace glacis::bench {

/// The median of each benchmark's repetitions, in milliseconds, by its name.
using Medians = std::map<std::string, double>;

enum class Better : std::uint8_t { Lower, Higher };

/// A line of the table. One with no target is a baseline, there to be compared with.
struct Row {
    std::string name;
    std::string unit;
    std::optional<double> target;
    std::function<double(const Medians&)> value;
    Better better = Better::Lower;
};

/// A benchmark's own time.
inline Row timeRow(const std::string& name, std::optional<double> targetMs = {}) {
    return {name + "_ms", "ms", targetMs, [name](const Medians& medians) { return medians.at(name); }};
}

std::vector<Row> registerPaintBenchmarks();
std::vector<Row> registerImportBenchmarks();
std::vector<Row> registerMapBenchmarks();
std::vector<Row> registerWorldBenchmarks();
std::vector<Row> registerPickBenchmarks();
std::vector<Row> registerNetBenchmarks();
/// These need a display. A frame that was timed is saved in the folder.
std::vector<Row> registerLevelBenchmarks(const Path& folder);

} // namespace glacis::bench
