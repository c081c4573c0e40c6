#pragma once

#include "editor/render/Scene.h"
#include "editor/vehicle/VehicleSession.h"
#include "sim/model/Rig.h"

namespace glacis {

/// Whatever decides the tints, other than the vehicle's own marks.
struct TintStyle {
    Shading shading = Shading::Textured;
    Selection selection;
    PlateId struck;
    TriangleMask hidden;

    bool operator==(const TintStyle&) const = default;
};

/// Builds a vehicle's drawing for each frame, with caches. If only marks changed, only those triangles are updated.
class VehicleDrawing {
public:
    /// `placement` takes the posed vehicle into the scene.
    ModelDrawing draw(const Vehicle& vehicle, const PartTransforms& transforms, TextureImages textures,
                      const TintStyle& style, const Mat4& placement = Mat4(1));

private:
    struct Palette {
        TintStyle style;
        std::shared_ptr<const DrawOrder> order;
        std::map<PlateId, Tint> plates;
        std::map<PartId, Tint> parts;
        std::vector<Plate> varying; ///< The plates whose triangles are each coloured by their own thickness.
        bool operator==(const Palette&) const = default;
    };

    void updateTints(const Vehicle& vehicle, Palette palette);

    Memo<std::tuple<std::shared_ptr<const Model>, PagedArray<PartId>, TriangleMask>, std::shared_ptr<const DrawOrder>>
        order_;
    Palette palette_;
    PagedArray<PlateId> marks_;
    PagedArray<Tint> tints_;
};

} // namespace glacis
