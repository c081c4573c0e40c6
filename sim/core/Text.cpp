#include "sim/core/Text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace glacis {
namespace {

char lowerLetter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::string asUtf8(std::string_view text) {
    // The library throws for a character that the text's end cuts short, so the end is padded.
    std::string valid = utf8::replace_invalid(std::string(text) + ' ');
    valid.pop_back();
    return valid;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    constexpr std::string_view spaces = " \t\r\n";
    for (std::size_t before = 0; !text.empty() && before != text.size();) {
        before = text.size();
        text.remove_prefix(text.starts_with(noBreakSpace) ? noBreakSpace.size() : 0);
        text.remove_suffix(text.ends_with(noBreakSpace) ? noBreakSpace.size() : 0);
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        text = text.substr(0, text.find_last_not_of(spaces) + 1);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::string_view typographicMinus = "\u2212";
    std::string plain(trimmed(text));
    if (plain.starts_with(typographicMinus)) {
        plain.replace(0, typographicMinus.size(), 1, '-');
    } else if (plain.starts_with('+') && !plain.starts_with("+-")) {
        plain.erase(0, 1);
    }
    std::ranges::replace(plain, ',', '.');
    double value = 0;
    const char* end = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), end, value);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Result<double> parseTypedNumber(std::string_view text, Range range) {
    text = trimmed(text);
    const std::optional<double> value = parseNumber(text);
    if (const std::size_t comma = text.find(',');
        value && comma != std::string_view::npos && text.size() - comma == 4 && std::abs(*value) >= 1) {
        return fail("\"{}\" could mean {} or {}. Write it without the comma", text, *value,
                    formatNumber(*value * 1000));
    }
    if (!value || !range.contains(*value)) {
        return fail("\"{}\" is not a number from {} to {}", text, range.min, range.max);
    }
    return *value;
}

std::string formatNumber(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string withThousands(std::size_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string counted(std::size_t count, std::string_view singular) {
    return fmt::format("{} {}{}", withThousands(count), singular, count == 1 ? "" : "s");
}

} // namespace glacis
