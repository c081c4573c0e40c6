#pragma once

#include "sim/model/Trial.h"

namespace glacis {

/// An estimate of the memory that `old` holds and does not share with `next`, which is what an undo step costs.
std::size_t bytesOnlyIn(const Vehicle& old, const Vehicle& next);
std::size_t bytesOnlyIn(const Level& old, const Level& next);
std::size_t bytesOnlyIn(const Trial& old, const Trial& next);

} // namespace glacis
