#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/core/Geometry.h"

namespace glacis {

enum class Relief : std::uint8_t { Flat, Hills, Ridges, Valley };
constexpr std::array<std::string_view, 4> spellings(Relief) {
    return {"flat", "hills", "ridges", "valley"};
}

/// What new chunks are made of. It is one endless landscape, so chunks that are added later carry it on.
struct Landform {
    static constexpr Range heightRangeM{0, 5000};
    static constexpr Range sizeRangeM{10, 100'000};

    Relief relief = Relief::Flat;
    std::uint32_t seed = 0;
    double heightM = 30; ///< About that from the low ground to the tops.
    double sizeM = 250;  ///< About that from one top to the next.
    double valleyXM = 0; ///< A valley winds from north to south about this line.

    double heightAt(const Vec2& point) const;

    static void fields(auto declare) {
        declare(&Landform::relief, Field{"relief", "Terrain"});
        declare(&Landform::seed, Field{"seed", "Seed"}.in("", limits::seed, 1, 0));
        declare(&Landform::heightM, Field{"height_m", "Hill height"}.in("m", heightRangeM, 1, 1));
        declare(&Landform::sizeM, Field{"size_m", "Hill spacing"}.in("m", sizeRangeM, 5, 0));
        declare(&Landform::valleyXM, Field{"valley_x_m"});
    }
    bool operator==(const Landform&) const = default;
};

} // namespace glacis
