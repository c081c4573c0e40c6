#pragma once

#include <string>
#include <string_view>

namespace glacis {

/// A cell that a spreadsheet reads as this text, and never as a formula.
inline std::string csvText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    std::string cell =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos ? "\"'"
                                                                                                                : "\"";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

} // namespace glacis
