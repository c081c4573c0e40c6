#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Geometry.h"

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

/// How a model was taken into vehicle space: turned, then scaled, then moved.
struct ImportSettings {
    Axis up = Axis::PlusY;
    Axis forward = Axis::PlusZ;
    double scale = 1;
    Vec3 offsetM{0};

    Mat3 rotation() const {
        return glm::transpose(
            Mat3(glm::cross(directionOf(up), directionOf(forward)), directionOf(up), directionOf(forward)));
    }
    Mat4 matrix() const {
        Mat4 result(rotation() * scale);
        result[3] = glm::dvec4(offsetM, 1);
        return result;
    }
    bool operator==(const ImportSettings&) const = default;
};

} // namespace glacis
