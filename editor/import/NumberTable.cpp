#include "editor/import/NumberTable.h"

#include "sim/core/Text.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <charconv>
#include <ranges>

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

/// A column's heading, such as "X (mm)", "x [mm]" or "x_mm".
struct ColumnHeader {
    std::string name; ///< In lower case.
    std::string unit;
};

constexpr std::array<std::pair<std::string_view, double>, 12> lengthUnits{{{"", 1},
                                                                           {"m", 1},
                                                                           {"metres", 1},
                                                                           {"meters", 1},
                                                                           {"-", 1},
                                                                           {"mm", 0.001},
                                                                           {"cm", 0.01},
                                                                           {"km", 1000},
                                                                           {"in", 0.0254},
                                                                           {"inches", 0.0254},
                                                                           {"ft", 0.3048},
                                                                           {"feet", 0.3048}}};

std::optional<double> metresPer(std::string_view unit) {
    const auto* found = std::ranges::find(lengthUnits, unit, &decltype(lengthUnits)::value_type::first);
    return found != lengthUnits.end() ? std::optional(found->second) : std::nullopt;
}

ColumnHeader parseColumnHeader(std::string_view cell) {
    const std::string lower = lowerCase(cell);
    const std::string_view text = lower;
    if (const std::size_t open = text.find_first_of("(["); open != std::string_view::npos) {
        return {std::string(trimmed(text.substr(0, open))),
                std::string(trimmed(text.substr(open + 1, text.find_first_of(")]") - open - 1)))};
    }
    const std::size_t gap = text.find_last_of("_/ ");
    return gap != std::string_view::npos && metresPer(text.substr(gap + 1))
               ? ColumnHeader{std::string(trimmed(text.substr(0, gap))), lower.substr(gap + 1)}
               : ColumnHeader{lower, {}};
}

struct TableLayout {
    char separator = ',';
    std::vector<std::string> header;
    std::vector<std::size_t> places; ///< Of the wanted columns.
};

std::optional<TableLayout> layoutFrom(std::string_view line, std::span<const std::string_view> columns) {
    // NumPy and gnuplot write the header as a comment.
    line.remove_prefix(std::min(line.find_first_not_of("# "), line.size()));
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        std::string_view rest = line;
        TableLayout layout{separator};
        for (const std::string& cell : takeRecord(rest, separator)) {
            if (separator == ' ' && !layout.header.empty() && cell.find_first_of("([") == 0) {
                layout.header.back() += cell;
            } else {
                layout.header.push_back(cell);
            }
        }
        for (const std::string_view column : columns) {
            const auto found = std::ranges::find(layout.header, column,
                                                 [](const std::string& cell) { return parseColumnHeader(cell).name; });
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

/// Whether it is labelled as one of the rows that a spreadsheet works out from the others.
bool isSummaryRow(const std::vector<std::string>& cells) {
    constexpr std::array labels{"total", "totals", "grand total", "subtotal", "sum", "average", "mean"};
    return std::ranges::any_of(cells, [&](std::string_view cell) {
        return !cell.empty() && cell[0] > '9' &&
               std::ranges::count(labels, lowerCase(cell.substr(0, cell.find(':')))) > 0;
    });
}

/// Whether the last row is the sum of several before it, whatever its label and its language.
bool endsWithSums(const NumberTable& table, std::size_t width) {
    const auto isSum = [&](std::size_t column) {
        double sum = 0;
        std::size_t at = column;
        for (; at + width < table.values.size(); at += width) {
            sum += table.values[at];
        }
        return std::abs(sum - table.values[at]) <= 1e-6 * std::max(std::abs(sum), 1.0);
    };
    return table.lines.size() > 2 && std::ranges::all_of(std::views::iota(std::size_t{0}, width), isSum);
}

Result<std::vector<double>> readRow(const std::vector<std::string>& cells, const TableLayout& layout,
                                    std::size_t line) {
    if (cells.size() > layout.header.size()) {
        return fail(
            "line {} has {} values, and the header has {}. With decimal commas, separate the values by semicolons",
            line, cells.size(), layout.header.size());
    }
    std::vector<double> row;
    for (const std::size_t place : layout.places) {
        if (place >= cells.size() || cells[place].empty()) {
            return fail("line {} has no value for {}", line, layout.header[place]);
        }
        const std::optional<double> value = parseNumber(cells[place]);
        if (!value) {
            return fail("line {}: {} must be a number, not \"{:.40}\"", line, layout.header[place], cells[place]);
        }
        row.push_back(*value);
    }
    return row;
}

/// Takes a line of nothing but plain numbers off the front of the text, which nearly every line is. Any other is left.
bool takePlainNumbers(std::string_view& text, char separator, std::vector<double>& numbers) {
    const char* at = text.data();
    const char* const end = at + text.size();
    for (double& number : numbers) {
        const auto [stop, error] = std::from_chars(at, end, number);
        if (error != std::errc{} || !std::isfinite(number) || stop == end ||
            *stop != (&number == &numbers.back() ? '\n' : separator)) {
            return false;
        }
        at = stop + 1;
    }
    text = {at, end};
    return true;
}

Result<NumberTable> readRows(std::string_view text, std::size_t line, const TableLayout& layout,
                             const std::vector<double>& scales) {
    NumberTable table;

    std::vector<double> numbers(layout.header.size());
    while (!text.empty()) {
        if (takePlainNumbers(text, layout.separator, numbers)) {
            table.lines.push_back(line++);
            std::ranges::transform(layout.places, scales, std::back_inserter(table.values),
                                   [&](std::size_t place, double scale) { return numbers[place] * scale; });
            continue;
        }
        const std::string_view before = text;
        const std::vector<std::string> cells = takeRecord(text, layout.separator);
        const bool isComment = !cells.empty() && cells[0].starts_with("# ");
        if (!cells.empty() && !isComment && cells != layout.header && !isSummaryRow(cells)) {
            GLACIS_TRY(const std::vector<double> row, readRow(cells, layout, line));
            std::ranges::transform(row, scales, std::back_inserter(table.values), std::multiplies());
            table.lines.push_back(line);
        }
        line += static_cast<std::size_t>(std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
    }
    return table;
}

} // namespace

Result<NumberTable> parseNumberTable(std::string_view text, std::span<const std::string_view> columns) {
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
    std::vector<double> scales;
    for (const std::size_t place : layout->places) {
        const std::optional<double> scale = metresPer(parseColumnHeader(layout->header[place]).unit);
        if (!scale) {
            return fail("the column \"{:.40}\" is in a unit that is not known. Use m, mm, cm, km, in or ft",
                        layout->header[place]);
        }
        scales.push_back(*scale);
    }

    // Where no cell is quoted, every line break ends a row, so pieces of the text can be read on every core.
    constexpr std::size_t pieceBytes = 1 << 20;
    const bool canBeCut = text.find('"') == std::string_view::npos;
    struct Piece {
        std::string_view text;
        std::size_t line = 0;
        Result<NumberTable> rows;
    };
    std::vector<Piece> pieces;
    while (!text.empty()) {
        const std::string_view piece =
            text.substr(0, canBeCut ? std::min(text.find('\n', pieceBytes), text.size()) + 1 : text.size());
        pieces.push_back({piece, line});
        line += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
        text.remove_prefix(piece.size());
    }
    tbb::parallel_for(std::size_t{0}, pieces.size(), [&](std::size_t i) {
        pieces[i].rows = readRows(pieces[i].text, pieces[i].line, *layout, scales);
    });
    NumberTable table;
    for (Piece& piece : pieces) {
        GLACIS_TRY(const NumberTable rows, std::move(piece.rows));
        table.values.reserve(table.values.empty() ? rows.values.size() * pieces.size() : 0);
        table.values.insert(table.values.end(), rows.values.begin(), rows.values.end());
        table.lines.insert(table.lines.end(), rows.lines.begin(), rows.lines.end());
    }
    if (endsWithSums(table, scales.size())) {
        table.lines.pop_back();
        table.values.resize(table.lines.size() * scales.size());
    }
    return table;
}

} // namespace glacis
