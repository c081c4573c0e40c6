#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace glacis::bench {

/// The median of each benchmark's repetitions, in milliseconds, by its name.
using Medians = std::map<std::string, double>;

/// A line of the table. One with no target is a baseline, there to be compared with.
struct Row {
    std::string name;
    std::string unit;
    std::optional<double> atMost;
    std::function<double(const Medians&)> value;
};

std::vector<Row> registerPaintBenchmarks();
std::vector<Row> registerImportBenchmarks();

} // namespace glacis::bench
