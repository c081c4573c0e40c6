#pragma once

#include "sim/model/level/ObjectKind.h"

namespace glacis {

/// A plate with a cleat and a guide horn, or a plain one for a band.
const std::shared_ptr<const DetailedModel>& trackPieceModel(bool isLink);

} // namespace glacis
