#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Geometry.h"

namespace glacis {

enum class Surface : std::uint8_t { Grass, Dirt, Mud, Rock, Sand, Snow, Road };
constexpr std::array<std::string_view, 7> spellings(Surface) {
    return {"grass", "dirt", "mud", "rock", "sand", "snow", "road"};
}

/// In linear RGB.
Vec3 colourOf(Surface surface);

/// How much of each surface there is at a sample. The weights add up to 255.
struct SurfaceMix {
    std::array<std::uint8_t, enumCount<Surface>> weights{255};

    double share(Surface surface) const { return weights[static_cast<std::size_t>(surface)] / 255.0; }
    /// Puts a surface over that share of what is there.
    void cover(Surface surface, double amount);
    Surface strongest() const;
    bool operator==(const SurfaceMix&) const = default;
};

/// What ground does to a track. Both are shares of the load on it.
struct Traction {
    static constexpr Range gripRange{0.01, 3};
    static constexpr Range rollingRange{0, 1};

    double grip = 0.7;
    double rollingResistance = 0.06;
    bool operator==(const Traction&) const = default;
};

struct SurfaceTable {
    std::array<Traction, enumCount<Surface>> rows{
        {{0.7, 0.06}, {0.75, 0.055}, {0.4, 0.16}, {0.8, 0.045}, {0.5, 0.13}, {0.35, 0.1}, {0.85, 0.035}}};

    Traction& operator[](Surface surface) { return rows[static_cast<std::size_t>(surface)]; }
    const Traction& operator[](Surface surface) const { return rows[static_cast<std::size_t>(surface)]; }
    Traction of(const SurfaceMix& mix) const;
    bool operator==(const SurfaceTable&) const = default;
};

} // namespace glacis
