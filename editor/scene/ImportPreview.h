#pragma once

#include "editor/import/VehicleImport.h"
#include "editor/scene/VehicleDrawing.h"

namespace glacis {

/// A model as some import settings would place it, beside a human figure and an arrow that points forward.
class ImportPreview {
public:
    ImportPreview(const SourceModel& source, TextureImages textures);

    const Mesh& mesh() const { return unplaced_.mesh(); }
    Bounds modelBounds(const ImportSettings& settings) const { return sourceBounds_.transformed(settings.matrix()); }
    /// With the figure and the arrow.
    Bounds sceneBounds(const ImportSettings& settings) const;
    Scene scene(const ImportSettings& settings, const Camera& camera);

private:
    Vehicle unplaced_;
    Vehicle figure_;
    TextureImages textures_;
    Bounds sourceBounds_;
    VehicleDrawing modelDrawing_;
    VehicleDrawing figureDrawing_;
};

} // namespace glacis
