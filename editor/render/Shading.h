#pragma once

#include "sim/core/EnumNames.h"

namespace glacis {

/// How a model is coloured.
enum class Shading : std::uint8_t { Textured, Armour, Parts, XRay, Protection };
constexpr std::array<std::string_view, 5> spellings(Shading) {
    return {"textured", "armour", "parts", "x-ray", "protection"};
}

} // namespace glacis
