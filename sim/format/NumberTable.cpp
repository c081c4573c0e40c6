#include "sim/format/NumberTable.h"

#include "sim/core/Text.h"

#include <algorithm>

namespace glacis {
namespace {

/// Takes one record off the front of the text. A quoted cell may hold separators and line breaks.
std::vector<std::string> takeRecord(std::string_view& text, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    std::size_t i = 0;
    for (; i < text.size() && (quoted || text[i] != '\n'); ++i) {
        const char c = text[i];
        if (c == '"' && quoted && text.substr(i + 1).starts_with('"')) {
            cells.back() += text[++i];
        } else if (c == '"' && (quoted || trimmed(cells.back()).empty())) {
            quoted = !quoted;
        } else if (c != separator || quoted) {
            cells.back() += c;
        } else if (separator != ' ' || !cells.back().empty()) {
            cells.emplace_back();
        }
    }
    text.remove_prefix(std::min(i + 1, text.size()));
    for (std::string& cell : cells) {
        cell = std::string(trimmed(cell));
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

struct TableLayout {
    char separator = ',';
    std::vector<std::string> header;
    std::vector<std::size_t> places; ///< Of the wanted columns.
};

std::optional<TableLayout> layoutFrom(std::string_view line, std::span<const std::string_view> columns) {
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        std::string_view rest = line;
        TableLayout layout{separator, takeRecord(rest, separator)};
        for (const std::string_view column : columns) {
            const auto found = std::ranges::find(layout.header, column, lowerCase);
            if (found != layout.header.end()) {
                layout.places.push_back(static_cast<std::size_t>(found - layout.header.begin()));
            }
        }
        if (layout.places.size() == columns.size()) {
            return layout;
        }
    }
    return std::nullopt;
}

Result<NumberRow> readRow(const std::vector<std::string>& cells, const TableLayout& layout, std::size_t line) {
    if (cells.size() > layout.header.size()) {
        return fail(
            "line {} has {} values, and the header has {}. With decimal commas, separate the values by semicolons",
            line, cells.size(), layout.header.size());
    }
    NumberRow row{line};
    for (const std::size_t place : layout.places) {
        if (place >= cells.size() || cells[place].empty()) {
            return fail("line {} has no value for {}", line, layout.header[place]);
        }
        const std::optional<double> value = parseNumber(cells[place]);
        if (!value) {
            return fail("line {}: {} must be a number, not \"{:.40}\"", line, layout.header[place], cells[place]);
        }
        row.values.push_back(*value);
    }
    return row;
}

} // namespace

Result<std::vector<NumberRow>> parseNumberTable(std::string_view bytes, std::span<const std::string_view> columns) {
    const std::string decoded = decodeText(bytes);
    std::string_view text = decoded;
    if (trimmed(text).empty()) {
        return fail("the file is empty");
    }
    std::size_t line = 1;
    std::optional<TableLayout> layout;
    for (; !layout && !text.empty(); ++line) {
        const std::string_view first = text.substr(0, text.find('\n'));
        layout = layoutFrom(first, columns);
        text.remove_prefix(std::min(first.size() + 1, text.size()));
    }
    if (!layout) {
        return fail("it has no header with the columns {}", fmt::join(columns, ","));
    }

    std::vector<NumberRow> rows;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::vector<std::string> cells = takeRecord(text, layout->separator);
        const bool isComment = !cells.empty() && cells[0].starts_with("# ");
        if (!cells.empty() && !isComment && cells != layout->header) {
            GLACIS_TRY(rows.emplace_back(), readRow(cells, *layout, line));
        }
        line += static_cast<std::size_t>(std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
    }
    return rows;
}

} // namespace glacis
