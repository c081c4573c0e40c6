#pragma once

#include "editor/render/WorldDrawing.h"

namespace glacis {

std::shared_ptr<const HillShade> shadeHills(const Terrain& ground, const Vec3& towardSun);

} // namespace glacis
