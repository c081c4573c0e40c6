#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/core/Geometry.h"

#include <algorithm>

namespace glacis {

enum class Axis : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };
constexpr std::array<std::string_view, 6> spellings(Axis) {
    return {"+x", "-x", "+y", "-y", "+z", "-z"};
}

inline Vec3 directionOf(Axis axis) {
    Vec3 direction(0);
    direction[static_cast<int>(axis) / 2] = static_cast<int>(axis) % 2 == 0 ? 1 : -1;
    return direction;
}

constexpr bool areParallel(Axis a, Axis b) {
    return static_cast<int>(a) / 2 == static_cast<int>(b) / 2;
}

/// The axis that a direction is nearest to.
inline Axis axisNearest(const Vec3& direction) {
    return std::ranges::max(allOf<Axis>(), {}, [&](Axis axis) { return glm::dot(directionOf(axis), direction); });
}

/// How a model was taken into vehicle space: straightened, turned, scaled and moved, in that order.
struct ImportSettings {
    Axis up = Axis::PlusY;
    Axis forward = Axis::PlusZ;
    double scale = 1;
    Vec3 offsetM{0};

    Vec3 straightenDeg{0};  ///< About the model's x, y and z, for one that was saved askew.
    std::uint32_t pick = 0; ///< Which vehicle of a pack, from 1. With 0, all of the model.
    bool asIs = false;      ///< Nothing was guessed, and skins were not posed.

    Mat3 rotation() const {
        const Mat3 axes(glm::cross(directionOf(up), directionOf(forward)), directionOf(up), directionOf(forward));
        return glm::transpose(axes) * rotationOfAngles(straightenDeg);
    }
    Mat4 matrix() const {
        Mat4 result(rotation() * scale);
        result[3] = glm::dvec4(offsetM, 1);
        return result;
    }

    static void fields(auto declare) {
        declare(&ImportSettings::asIs, Field{"as_is"});
        declare(&ImportSettings::straightenDeg, Field{"straighten_deg"}.in("°", limits::angleDeg));
        declare(&ImportSettings::up, Field{"up"}.required());
        declare(&ImportSettings::forward, Field{"forward"}.required());
        declare(&ImportSettings::scale, Field{"scale"}.in("×", limits::importScale).required());
        declare(&ImportSettings::offsetM, Field{"offset_m"}.required());
    }
    bool operator==(const ImportSettings&) const = default;
};

} // namespace glacis
