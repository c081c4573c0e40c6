#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glacis {

/// A text file's bytes as UTF-8 with no byte-order mark and "\n" line ends, from UTF-8, UTF-16 or Windows-1252.
std::string decodeText(std::string_view bytes);
/// The text itself if it is UTF-8; otherwise it is read as Windows-1252, which covers Latin-1.
std::string asUtf8(std::string_view text);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// These three fold ASCII letters only.
std::string lowerCase(std::string_view text);
std::string capitalised(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// A finite number, whatever the locale. A comma may stand for the decimal point.
std::optional<double> parseNumber(std::string_view text);
/// At most `decimals` decimals, with no trailing zeros: 80, 7.5.
std::string formatNumber(double value, int decimals = 1);
/// "1 triangle", "49,388 triangles".
std::string counted(std::size_t count, std::string_view singular);
std::string withThousands(std::size_t count);

} // namespace glacis
