#pragma once

#include "sim/core/Result.h"

#include <span>
#include <vector>

namespace glacis {

struct NumberRow {
    std::size_t line = 0;       ///< Counted from 1.
    std::vector<double> values; ///< In the order in which the columns were asked for.
};

/// Reads the named columns of a CSV table of lengths, in metres, as people and spreadsheets save them: with commas,
/// semicolons, tabs or bars; decimal commas; quotes; a title, blank rows, comments and totals; units; other columns.
Result<std::vector<NumberRow>> parseNumberTable(std::string_view text, std::span<const std::string_view> columns);

} // namespace glacis
