#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Gives a module the shape of a model, simplified if it is dense. It keeps its own place and size.
Result<> shapeLikeModel(Box& box, const Model& model);

/// Makes a module of the vehicle's own triangles, where they are. It is added if it has no id.
Result<BoxId> putMeshModule(Vehicle& vehicle, Box box, const TriangleList& triangles);

} // namespace glacis
