#pragma once

#include "sim/core/Result.h"

#include <span>
#include <vector>

namespace glacis {

struct NumberTable {
    std::vector<double> values;     ///< Row by row, with the columns in the order in which they were asked for.
    std::vector<std::size_t> lines; ///< The line of each row in the file, counted from 1.
};

/// Reads the named columns of a CSV table of lengths, in metres, as people and spreadsheets save them: with commas,
/// semicolons, tabs or bars; decimal commas; quotes; a title, blank rows, comments and totals; units; other columns.
Result<NumberTable> parseNumberTable(std::string_view text, std::span<const std::string_view> columns);

} // namespace glacis
