#pragma once

#include "sim/model/Model.h"

namespace glacis {

/// A convex mesh of few triangles that nearly encloses some points: its corners are those that reach furthest in each
/// of 26 directions. It is empty if the points are.
Mesh lightHullOf(std::span<const Vec3> pointsM);

} // namespace glacis
