#pragma once

#include "sim/core/Result.h"
#include "sim/core/Text.h"

#include <array>
#include <string_view>

namespace glacis {

// An enum gets its spellings in files and on the command line from a function beside it,
//     constexpr std::array<std::string_view, N> spellings(TheEnum);
// which lists them in the order of the enum's values.

template <typename Enum>
constexpr std::size_t enumCount = spellings(Enum{}).size();

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return spellings(Enum{})[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::array<Enum, enumCount<Enum>> allOf() {
    std::array<Enum, enumCount<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <typename Enum>
Result<Enum> parseEnum(std::string_view text) {
    for (const Enum value : allOf<Enum>()) {
        if (equalsIgnoringCase(nameOf(value), trimmed(text))) {
            return value;
        }
    }
    return fail("\"{}\" is not one of {}", text, fmt::join(spellings(Enum{}), ", "));
}

} // namespace glacis
