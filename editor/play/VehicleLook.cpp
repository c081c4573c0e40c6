#include "editor/play/VehicleLook.h"

#include "editor/import/DetailLevels.h"
#include "editor/play/TrackPiece.h"
#include "sim/model/Drawn.h"

namespace glacis {
namespace {

constexpr float wreckBrightness = 0.22F;

} // namespace

VehicleLook::VehicleLook(SharedVehicleType type) : type_(std::move(type)), animation_(type_) {
    const Vehicle& vehicle = type_->vehicle;
    Model model = *vehicle.model;
    shrinkTextures(model);
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    const auto shapeOf = [&](TriangleList triangles) {
        std::ranges::sort(triangles);
        return triangles.empty() ? nullptr : withDetailLevels(modelWithOnly(model, triangles), TextureSizes::Kept);
    };
    TriangleList hull;
    std::map<PartId, TriangleList> mounts;
    TriangleList tracks;
    TriangleList wheels;
    for (const Part& part : vehicle.parts) {
        const TriangleList& own = drawn[part.id];
        if (own.empty()) {
            continue;
        }
        const bool turns = std::ranges::count(animation_.wheels(), part.id, &Animation::Wheel::part) > 0;
        const Part* mount = mountOf(vehicle, &part);
        TriangleList& group = mount != nullptr           ? mounts[mount->id]
                              : turns                    ? wheels
                              : part.role == Role::Track ? tracks
                                                         : hull;
        group.insert(group.end(), own.begin(), own.end());
        if (&group == &wheels) {
            wheels_[part.id] = shapeOf(own);
        }
    }
    hull_ = shapeOf(hull);
    for (const auto& [part, triangles] : mounts) {
        mounts_[part] = shapeOf(triangles);
    }
    wheels.insert(wheels.end(), tracks.begin(), tracks.end());
    runningGear_ = shapeOf(wheels);
    ownTracks_ = animation_.tracks().empty() ? shapeOf(tracks) : nullptr;
}

/// The tile again, a little larger, so that it covers the sound one.
const VehicleLook::Shape& VehicleLook::spentTile(TileId tile) const {
    Shape& shape = spentTiles_[tile];
    if (!shape) {
        TriangleList triangles;
        for (const auto& [number, own] : type_->atRest->tiles()) {
            if (own == tile) {
                triangles.push_back(number);
            }
        }
        std::ranges::sort(triangles);
        Model model = modelWithOnly(*type_->vehicle.model, triangles);
        model.textures.clear();
        std::ranges::fill(model.appearances,
                          Appearance{.name = "Soot", .colour = {0.014, 0.011, 0.01}, .roughness = 1});
        const glm::vec3 centreM = model.mesh.bounds().centre();
        for (std::size_t i = 0; i < model.mesh.positions.size(); ++i) {
            model.mesh.positions[i] += (model.mesh.positions[i] - centreM) * 0.04F + model.mesh.normals[i] * 0.012F;
        }
        shape = withDetailLevels(std::move(model));
    }
    return shape;
}

void VehicleLook::addMounts(std::vector<Actor>& actors, const UnitState& state, const PartTransforms& posed) const {
    const Vehicle& vehicle = type_->vehicle;
    for (const auto& [part, shape] : mounts_) {
        actors.push_back(
            {shape, (state.hull * posed[part]).matrix(), false, state.wreckedAtS ? wreckBrightness : 1.0F});
    }
    for (const TileId tile : state.damage->condition.spentTiles) {
        actors.push_back({spentTile(tile), (state.hull * posed[vehicle.trianglePart[tile]]).matrix()});
    }
}

void VehicleLook::addActors(std::vector<Actor>& actors, const UnitFrame& unit, double timeS, double pixelsPerM) const {
    constexpr double linksFromPx = 120;
    constexpr double bandFromPx = 50;
    const UnitState& state = unit.state;
    const double lengthPx = pixelsPerM * type_->chassisM.size().z;
    const Mat4 hull = state.hull.matrix();
    const auto add = [&](const Shape& shape, const Mat4& placement) {
        if (shape) {
            actors.push_back({shape, hull * placement, false, state.wreckedAtS ? wreckBrightness : 1.0F});
        }
    };
    add(hull_, Mat4(1));
    const PartTransforms posed = animation_.parts(unit, timeS);
    addMounts(actors, state, posed);
    if (lengthPx < bandFromPx || state.wreckedAtS) {
        add(runningGear_, Mat4(1));
        return;
    }
    for (const auto& [part, shape] : wheels_) {
        add(shape, posed[part].matrix());
    }
    add(ownTracks_, Mat4(1));
    const bool hasLinks = lengthPx > linksFromPx;
    for (const TrackPath& track : animation_.tracks()) {
        for (const Mat4& piece :
             track.pieces(unit.risesM, hasLinks ? std::optional(unit.runM[track.isLeft() ? 1 : 0]) : std::nullopt)) {
            add(trackPieceModel(hasLinks), piece);
        }
    }
}

void addLooks(VehicleLooks& looks, const World& world) {
    for (const Tank& tank : world.tanks()) {
        if (!looks.contains(tank.type.get())) {
            looks[tank.type.get()] = std::make_shared<const VehicleLook>(tank.type);
        }
    }
}

} // namespace glacis
