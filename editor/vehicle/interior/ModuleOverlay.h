#pragma once

#include "editor/render/CutPlane.h"
#include "editor/render/OverlayBuilder.h"
#include "sim/ballistics/PosedVehicle.h"

namespace glacis {

/// How one box is drawn. With a clear colour it is left out, and with no caption it has none.
struct ModuleLook {
    Rgba colour = colours::none;
    std::string caption;
};

/// Draws each box as a solid of its shape, and crew as seated figures. Captions step aside so as not to overlap.
/// A plain box is drawn only as far as the cut.
void addModulesOverlay(const OverlayBuilder& builder, const PosedVehicle& posed,
                       const std::function<ModuleLook(const Box&)>& lookOf, const CutPlane& cut = {});

} // namespace glacis
