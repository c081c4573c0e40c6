#pragma once

#include "sim/core/EnumNames.h"

namespace glacis {

enum class Severity : std::uint8_t { Warning, Error };
constexpr std::array<std::string_view, 2> spellings(Severity) {
    return {"warning", "error"};
}

} // namespace glacis
