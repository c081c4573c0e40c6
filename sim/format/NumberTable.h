#pragma once

#include "sim/core/Result.h"

#include <span>
#include <vector>

namespace glacis {

struct NumberRow {
    std::size_t line = 0;       ///< Counted from 1.
    std::vector<double> values; ///< In the order in which the columns were asked for.
};

/// Reads the named columns of a CSV table as people and spreadsheets save them: any encoding that decodeText takes;
/// commas, semicolons, tabs or bars; decimal commas; quotes; a title, blank rows and comments; other columns.
Result<std::vector<NumberRow>> parseNumberTable(std::string_view bytes, std::span<const std::string_view> columns);

} // namespace glacis
