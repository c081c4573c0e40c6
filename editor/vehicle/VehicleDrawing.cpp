#include "editor/vehicle/VehicleDrawing.h"

namespace glacis {
namespace {

std::shared_ptr<const DrawOrder> sortIntoBatches(const Vehicle& vehicle, const TriangleMask& hidden) {
    const auto isHidden = [&](TriangleNumber number) { return hidden && (*hidden)[number]; };
    const Mesh& mesh = vehicle.mesh();
    std::map<std::tuple<PartId, std::uint32_t, bool>, TriangleList> groups;
    for (const MeshPiece& piece : mesh.pieces) {
        TriangleList* group = nullptr;
        for (TriangleNumber number = piece.first; number < piece.end(); ++number) {
            if (group == nullptr || vehicle.trianglePart[number] != vehicle.trianglePart[number - 1] ||
                isHidden(number) != isHidden(number - 1)) {
                group = &groups[{vehicle.trianglePart[number], piece.appearance, isHidden(number)}];
            }
            group->push_back(number);
        }
    }
    auto order = std::make_shared<DrawOrder>();
    order->slotOf.resize(mesh.triangles.size());
    for (const auto& [key, triangles] : groups) {
        const auto& [part, appearance, isLeftOut] = key;
        order->batches.push_back({part, appearance, static_cast<std::uint32_t>(order->triangles.size()),
                                  static_cast<std::uint32_t>(triangles.size()), isLeftOut});
        for (const TriangleNumber number : triangles) {
            order->slotOf[number] = static_cast<std::uint32_t>(order->triangles.size());
            order->triangles.push_back(mesh.triangles[number]);
        }
    }
    return order;
}

std::uint8_t flagIf(bool condition, std::uint8_t flag) {
    return condition ? flag : 0;
}

std::map<PlateId, Tint> plateTints(const Vehicle& vehicle, const TintStyle& style) {
    const bool byThickness = style.shading == Shading::Armour;
    std::map<PlateId, Tint> tints;
    for (const Plate& plate : vehicle.plates) {
        Tint& tint = tints[plate.id];
        tint.colour = byThickness ? ThicknessScale::colourOf(plate.thicknessMm) : colours::none;
        tint.flags = Tint::marked + flagIf(byThickness, Tint::coloured) +
                     flagIf(byThickness && plate.kind == PlateKind::Spaced, Tint::spaced) +
                     flagIf(style.selection.hasPlate(plate.id), Tint::selected) +
                     flagIf(plate.id == style.struck, Tint::highlighted);
    }
    return tints;
}

std::map<PartId, Tint> partTints(const Vehicle& vehicle, const TintStyle& style) {
    const bool byRole = style.shading == Shading::Parts;
    std::map<PartId, Tint> tints;
    for (const Part& part : vehicle.parts) {
        Tint& tint = tints[part.id];
        tint.colour = byRole ? colours::of(part.role) : colours::none;
        tint.flags = flagIf(byRole, Tint::coloured) + flagIf(part.id == style.selection.part, Tint::selected);
    }
    return tints;
}

template <typename Thing>
IdTable<Thing, Tint> asTable(const Vehicle& vehicle, const std::map<Id<Thing>, Tint>& tints) {
    IdTable<Thing, Tint> table(vehicle);
    for (const auto& [id, tint] : tints) {
        table[id] = tint;
    }
    return table;
}

} // namespace

ModelDrawing VehicleDrawing::draw(const Vehicle& vehicle, const PartTransforms& transforms, TextureImages textures,
                                  const TintStyle& style, const Mat4& placement) {
    const std::shared_ptr<const DrawOrder> order = order_.get({vehicle.model, vehicle.trianglePart, style.hidden},
                                                              [&] { return sortIntoBatches(vehicle, style.hidden); });
    std::vector<Plate> varying;
    std::ranges::copy_if(vehicle.plates, std::back_inserter(varying), [&](const Plate& plate) {
        return !plate.thicknessPoints.empty() && style.shading == Shading::Armour;
    });
    updateTints(vehicle, {style, order, plateTints(vehicle, style), partTints(vehicle, style), std::move(varying)});

    ModelDrawing drawing{.model = vehicle.model,
                         .textures = std::move(textures),
                         .order = order,
                         .tints = tints_,
                         .shading = style.shading};

    const IdTable<Part, bool> inUse = partsInUse(vehicle);
    for (const DrawBatch& batch : order->batches) {
        const bool shown = !batch.isHidden && (inUse[batch.part] || batch.part == style.selection.part);
        drawing.placements.push_back(shown ? std::optional(placement * transforms[batch.part].matrix()) : std::nullopt);
    }
    return drawing;
}

void VehicleDrawing::updateTints(const Vehicle& vehicle, Palette palette) {
    const IdTable<Plate, Tint> plates = asTable(vehicle, palette.plates);
    const IdTable<Part, Tint> parts = asTable(vehicle, palette.parts);
    const std::vector<MeshRef>& meshes = palette.style.selection.meshes;
    const TriangleList* picked = palette.style.selection.triangles.get();
    const auto isSelected = [&](TriangleNumber number) {
        if (picked != nullptr) {
            return std::ranges::binary_search(*picked, number);
        }
        return !meshes.empty() && std::ranges::count(meshes, MeshRef{vehicle.trianglePart[number],
                                                                     vehicle.mesh().pieceOf(number).node}) > 0;
    };
    const auto paint = [&](std::size_t index) {
        const auto number = static_cast<TriangleNumber>(index);
        Tint plate = plates[vehicle.trianglePlate[number]];
        if (const Plate* varying = findById(palette.varying, vehicle.trianglePlate[number])) {
            plate.colour = ThicknessScale::colourOf(varying->thicknessAtMm(vehicle.mesh().triangle(number).centre()));
        }
        const Tint& part = parts[vehicle.trianglePart[number]];
        const unsigned flags =
            unsigned{plate.flags} | part.flags |
            flagIf(isSelected(number), picked != nullptr ? Tint::selected | Tint::highlighted : Tint::selected);
        tints_.set(palette.order->slotOf[number], {plate.colour + part.colour, static_cast<std::uint8_t>(flags)});
    };

    if (palette == palette_) {
        vehicle.trianglePlate.forEachDifference(marks_, paint);
    } else {
        tints_ = {vehicle.trianglePlate.size(), {}};
        for (std::size_t index = 0; index < tints_.size(); ++index) {
            paint(index);
        }
        palette_ = std::move(palette);
    }
    marks_ = vehicle.trianglePlate;
}

} // namespace glacis
