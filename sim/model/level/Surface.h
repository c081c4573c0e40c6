#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/core/Geometry.h"

#include <array>
#include <bit>
#include <memory>
#include <vector>

namespace glacis {

/// An index into a level's surfaces. Every level starts with these seven, and its own come after them.
enum class Surface : std::uint8_t { Grass, Dirt, Mud, Rock, Sand, Snow, Road };
constexpr std::size_t standardSurfaces = 7;

/// How much of each surface there is at a sample. The weights add up to 255.
class SurfaceMix {
public:
    /// A weight for each index of a surface.
    using Weights = std::array<std::uint8_t, limits::surfaces>;

    SurfaceMix() = default;
    /// Only the eight strongest are kept.
    explicit SurfaceMix(Weights weights);

    /// Calls `visit(surface, weight)` for each surface that is present, in the order of their indices.
    template <typename Visit>
    void forEach(Visit visit) const {
        std::size_t slot = 0;
        for (std::uint32_t left = present_; left != 0 && slot < weights_.size(); left &= left - 1) {
            visit(static_cast<Surface>(std::countr_zero(left)), weights_[slot++]);
        }
    }
    Weights weights() const;
    double share(Surface surface) const { return weights()[static_cast<std::size_t>(surface)] / 255.0; }
    bool isStandard() const { return present_ >> standardSurfaces == 0; }
    /// Puts a surface over that share of what is there.
    void cover(Surface surface, double amount);
    /// Turns that share of one surface into another.
    void replace(Surface old, Surface next, double amount = 1);
    Surface strongest() const;
    bool operator==(const SurfaceMix&) const = default;

private:
    // A blob holds these very bytes.
    std::uint32_t present_ = 1; ///< A bit for each surface.
    std::array<std::uint8_t, 8> weights_{255};
};

/// What ground does to a track. Both are shares of the load on it.
struct Traction {
    static constexpr Range gripRange{0.01, 3};
    static constexpr Range rollingRange{0, 1};

    double grip = 0.7;
    double rollingResistance = 0.06;

    static void fields(auto declare) {
        declare(&Traction::grip, Field{"grip", "Grip"}.in("× load", gripRange, 0.005, 3));
        declare(&Traction::rollingResistance,
                Field{"rolling_resistance", "Rolling resistance"}.in("× load", rollingRange, 0.005, 3));
    }
    bool operator==(const Traction&) const = default;
};

/// A ground texture that Glacis generates. The first seven are those of the standard surfaces.
enum class Pattern : std::uint8_t {
    Grass,
    Dirt,
    Mud,
    Rock,
    Sand,
    Snow,
    Road,
    Asphalt,
    Cobbles,
    Crop,
    Furrows,
    Woodland
};
constexpr std::array<std::string_view, 12> spellings(Pattern) {
    return {"grass", "dirt",    "mud",     "rock", "sand",    "snow",
            "road",  "asphalt", "cobbles", "crop", "furrows", "woodland"};
}

/// The user's own images, as PNG or JPEG files. Each may be null.
struct SurfaceImages {
    std::shared_ptr<const Bytes> colour;
    std::shared_ptr<const Bytes> normal;
    std::shared_ptr<const Bytes> roughness;
    bool operator==(const SurfaceImages&) const = default;
};

struct SurfaceType {
    static constexpr Range repeatRangeM{0.1, 1000};

    std::string name;
    Pattern pattern = Pattern::Dirt; ///< Used where there is no colour image.
    Vec3 colour{0.2};                ///< The mean of its texture, in linear RGB.
    double repeatM = 4;
    Traction traction;
    SurfaceImages images;

    static SurfaceType builtIn(Pattern pattern);
    static void fields(auto declare) {
        declare(&SurfaceType::pattern, Field{"pattern"});
        declare(&SurfaceType::colour, Field{"colour", "Colour"}.in("", limits::fraction, 0.005, 3));
        declare(&SurfaceType::repeatM, Field{"repeat_m", "Repeats every"}.in("m", repeatRangeM, 0.1, 1));
    }
    bool operator==(const SurfaceType&) const = default;
};

struct SurfaceTable {
    std::vector<SurfaceType> types = standardTypes();

    static std::vector<SurfaceType> standardTypes();
    /// Paint of a surface that the level lacks counts as grass.
    const SurfaceType& type(Surface surface) const {
        return types[static_cast<std::size_t>(surface) < types.size() ? static_cast<std::size_t>(surface) : 0];
    }
    const Traction& operator[](Surface surface) const { return type(surface).traction; }
    std::vector<Surface> all() const;
    /// The letter case does not matter.
    Result<Surface> named(std::string_view name) const;
    /// Fails at the limit, and for a name that is empty or taken.
    Result<Surface> add(SurfaceType type);
    /// Adds the built-in surface if it is absent. If there is no room for it, dirt stands in.
    Surface builtIn(Pattern pattern);
    Traction of(const SurfaceMix& mix) const;
    Vec3 colourOf(const SurfaceMix& mix) const;
    bool operator==(const SurfaceTable&) const = default;
};

} // namespace glacis
