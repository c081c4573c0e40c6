#pragma once

#include "sim/core/Limits.h"
#include "sim/core/Result.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glacis {

/// Replaces any bytes that are not UTF-8 with U+FFFD.
std::string asUtf8(std::string_view text);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// These three fold ASCII letters only.
std::string lowerCase(std::string_view text);
std::string capitalised(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// A finite number, whatever the locale. A comma may stand for the decimal point.
std::optional<double> parseNumber(std::string_view text);
/// Parses a number that a person typed. It refuses 1,000, which is one to some people and a thousand to others.
Result<double> parseTypedNumber(std::string_view text, Range range);
/// At most `decimals` decimals, with no trailing zeros: 80, 7.5.
std::string formatNumber(double value, int decimals = 1);
/// "1 triangle", "49,388 triangles".
std::string counted(std::size_t count, std::string_view singular);
std::string withThousands(std::size_t count);

} // namespace glacis
