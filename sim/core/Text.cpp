#include "sim/core/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace glacis {
namespace {

void appendUtf8(std::string& out, char32_t code) {
    const unsigned tail = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    const unsigned lead = tail == 0 ? 0 : (0xFF80U >> tail) & 0xFFU;
    out += static_cast<char>(lead | (code >> (6 * tail)));
    for (unsigned i = tail; i > 0; --i) {
        out += static_cast<char>(0x80U | ((code >> (6 * (i - 1))) & 0x3FU));
    }
}

bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

bool isUtf8(std::string_view text) {
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<std::uint8_t>(text[i++]);
        if (lead < 0x80) {
            continue;
        }
        const unsigned tail = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
        if (lead < 0xC2 || lead > 0xF4 || i + tail > text.size()) {
            return false;
        }
        char32_t code = lead & (0x3FU >> tail);
        for (const std::size_t end = i + tail; i < end; ++i) {
            const auto next = static_cast<std::uint8_t>(text[i]);
            if ((next & 0xC0U) != 0x80) {
                return false;
            }
            code = (code << 6U) | (next & 0x3FU);
        }
        if ((tail == 2 && code < 0x800) || (tail == 3 && code < 0x10000) || code > 0x10FFFF || isSurrogate(code)) {
            return false;
        }
    }
    return true;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return static_cast<std::uint8_t>(bytes[i + (bigEndian ? 0 : 1)]) * 256U +
               static_cast<std::uint8_t>(bytes[i + (bigEndian ? 1 : 0)]);
    };
    std::string out;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if (code >> 10U == 0x36 && i + 3 < bytes.size() && unitAt(i + 2) >> 10U == 0x37) {
            i += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(i) & 0x3FFU);
        }
        appendUtf8(out, isSurrogate(code) ? U'\uFFFD' : code);
    }
    return out;
}

std::string fromAnyEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    }
    // Without a mark, UTF-16 shows as a zero beside each of the first characters.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
        (bytes[1] == 0) == (bytes[3] == 0)) {
        return fromUtf16(bytes, bytes[0] == 0);
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    return asUtf8(bytes);
}

char lowerLetter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    std::string text = fromAnyEncoding(bytes);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
        } else if (text[i + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    return text;
}

std::string asUtf8(std::string_view text) {
    if (isUtf8(text)) {
        return std::string(text);
    }
    // Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9F.
    constexpr std::u32string_view windows = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string out;
    for (const char c : text) {
        const char32_t code = static_cast<std::uint8_t>(c);
        appendUtf8(out, code >= 0x80 && code < 0xA0 ? windows[code - 0x80] : code);
    }
    return out;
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
