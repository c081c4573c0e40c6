#include "editor/vehicle/VehicleSession.h"

#include "editor/vehicle/selection/TriangleQueries.h"

namespace glacis {
namespace {

/// An id table only needs to be as long as the highest id of its own kind, which a new shot does not change.
template <typename Thing>
std::uint32_t highestIdOf(const std::vector<Thing>& things) {
    return things.empty() ? 0 : std::ranges::max_element(things, {}, &Thing::id)->id.value;
}

template <typename Thing>
void keepIfThere(Id<Thing>& id, const std::vector<Thing>& things, Id<Thing> otherwise = {}) {
    id = findById(things, id) != nullptr ? id : otherwise;
}

} // namespace

VehicleSession::VehicleSession(Document opened, MeshCache meshCache)
    : SessionOf(std::move(opened)), meshCaches_{std::move(meshCache)} {
    tidyView();
    frame();
}

const MeshCache& VehicleSession::meshCache() const {
    const auto found = std::ranges::find(meshCaches_, vehicle().model, &MeshCache::model);
    if (found != meshCaches_.end()) {
        return *found;
    }
    const MeshCache& last = meshCaches_.front();
    return meshCaches_.emplace_front(
        makeMeshCache(vehicle().model, shareTextures(*last.model, *vehicle().model) ? last.textures : nullptr));
}

void VehicleSession::adoptMeshCache(MeshCache meshCache) {
    // Keep enough caches for an undo or two to be quick. Each is several times the size of its mesh.
    constexpr std::size_t mostKept = 3;
    meshCaches_.push_front(std::move(meshCache));
    meshCaches_.resize(std::min(meshCaches_.size(), mostKept));
}

std::optional<Stance> VehicleSession::stance() const {
    return restingStance(vehicle().suspension, centreOfMass(vehicle(), partMeasures()));
}

const PosedVehicle& VehicleSession::posed() const {
    return posed_.get({document.revision(), showsStance()}, [this] {
        PartTransforms transforms = poseParts(vehicle(), vehicle().pose);
        if (const std::optional<Stance> resting = showsStance() ? stance() : std::nullopt) {
            for (const Part& part : vehicle().parts) {
                const bool isSprung = part.role != Role::Wheel && part.role != Role::Track;
                transforms[part.id] = isSprung ? resting->body * transforms[part.id] : transforms[part.id];
            }
        }
        return PosedVehicle(vehicle(), meshCache().index, std::move(transforms));
    });
}

const TriangleMask& VehicleSession::hidden() const {
    const Vehicle& now = vehicle();
    const bool showsArmourMesh = view.shading != Shading::Textured && view.shading != Shading::Parts;
    return hidden_.get(
        {now.model, view.hidden, now.armourNodes, showsArmourMesh && (!now.armourNodes.empty() || now.capNode)},
        [&]() -> TriangleMask {
            TriangleMask own =
                view.hidden && view.hidden->size() == now.mesh().triangles.size() ? view.hidden : nullptr;
            if (now.armourNodes.empty() && !now.capNode) {
                return own;
            }
            std::vector<bool> mask = own ? *own : std::vector<bool>(now.mesh().triangles.size());
            for (const MeshPiece& piece : now.mesh().pieces) {
                if (showsArmourMesh ? !now.takesArmour(piece.first)
                                    : now.isOnArmourMesh(piece.first) || piece.node == now.capNode) {
                    std::fill_n(mask.begin() + piece.first, piece.count, true);
                }
            }
            return std::make_shared<const std::vector<bool>>(std::move(mask));
        });
}

TriangleList VehicleSession::withoutHidden(TriangleList triangles) const {
    if (const TriangleMask& mask = hidden()) {
        std::erase_if(triangles, [&](TriangleNumber number) { return (*mask)[number]; });
    }
    return triangles;
}

const IdTable<Part, PartMeasures>& VehicleSession::partMeasures() const {
    return partMeasures_.get({vehicle().model, highestIdOf(vehicle().parts), vehicle().trianglePart},
                             [this] { return measureParts(vehicle()); });
}

const IdTable<Plate, PlateMeasures>& VehicleSession::plateMeasures() const {
    std::vector<std::vector<ThicknessPoint>> points;
    for (const Plate& plate : vehicle().plates) {
        points.push_back(plate.thicknessPoints);
        // Dabs are laid over the plate's own thickness, so that matters too.
        points.back().resize(plate.thicknessPoints.empty() ? 0 : plate.thicknessPoints.size() + 1,
                             {.thicknessMm = plate.thicknessMm});
    }
    return plateMeasures_.get({{vehicle().model, highestIdOf(vehicle().plates), vehicle().trianglePlate}, points},
                              [this] { return measurePlates(vehicle()); });
}

const std::vector<MeshEntry>& VehicleSession::meshes() const {
    return meshes_.get({vehicle().model, 0, vehicle().trianglePart}, [this] { return listMeshes(vehicle()); });
}

Bounds VehicleSession::bounds() const {
    Bounds all;
    const IdTable<Part, PartMeasures>& measures = partMeasures();
    for (const Part& part : vehicle().parts) {
        if (part.role != Role::Ignored) {
            all.add(measures[part.id].boundsM.transformed(posed().transformOf(part.id).matrix()));
        }
    }
    return all.empty() ? meshCache().index->bounds() : all;
}

void VehicleSession::frame(const Selection& selection) {
    const PosedVehicle& now = posed();
    if (const Box* box = findById(vehicle().boxes, selection.box)) {
        view.camera.frame(
            box->ownBounds().transformed((now.transformOf(box->part) * box->placement()).matrix()).corners());
        return;
    }
    if (const SuspensionPoint* point = findById(vehicle().suspension, selection.point)) {
        view.camera.frame(Bounds{point->positionM, point->positionM}.grown(point->radiusM * 2).corners());
        return;
    }
    TriangleList triangles = selectedTriangles(vehicle(), selection);
    triangles = triangles.empty() ? withoutHidden(trianglesInUse(vehicle())) : triangles;
    // A sample of a dense mesh's triangles has much the same outline.
    std::vector<Vec3> corners;
    for (std::size_t i = 0; i < triangles.size(); i += triangles.size() / 100'000 + 1) {
        const Triangle triangle = now.triangle(triangles[i]);
        corners.insert(corners.end(), {triangle.a, triangle.b, triangle.c});
    }
    view.camera.frame(corners);
}

Camera VehicleSession::cameraOn(const Bounds& placeM, PartId part) const {
    const Bounds whole = bounds();
    Bounds place = placeM.empty() ? whole : placeM.transformed(posed().transformOf(part).matrix());
    place.add(Bounds{place.centre(), place.centre()}.grown(whole.radius() * 0.08));
    Camera camera = view.camera;
    const Vec3 outward = (place.centre() - whole.centre()) / glm::max(whole.size(), 1e-9);
    if (!camera.orthographic && glm::length(outward) > 0.2 &&
        glm::dot(glm::normalize(outward), camera.forward()) > -0.2) {
        camera.lookFrom(outward);
        camera.elevationDeg = std::clamp(camera.elevationDeg, 8.0, 50.0);
    }
    camera.frame(place.corners());
    return camera;
}

std::optional<CutPlane> VehicleSession::cutPlane() const {
    if (!view.showsSection || view.shading == Shading::Protection) {
        return std::nullopt;
    }
    const Bounds whole = bounds();
    const Vec3 axis = Mat3(1)[static_cast<int>(view.sectionWay)];
    const double atM = glm::dot(glm::mix(whole.min, whole.max, view.sectionShare), axis);
    const double side = glm::dot(view.camera.forward(), axis) > 0 ? -1 : 1;
    return CutPlane{axis * side, atM * side};
}

std::optional<SurfaceHit> VehicleSession::firstHit(const Ray& ray) const {
    const CutPlane cut = cutPlane().value_or(CutPlane{});
    const double skippedM =
        cut.removes(ray.origin) ? cut.heightOf(ray.origin) / -glm::dot(ray.direction, cut.normal) : 0;
    std::optional<SurfaceHit> hit = Range{0, limits::coordinateM.max}.contains(skippedM)
                                        ? posed().firstHit({ray.at(skippedM), ray.direction}, hidden().get())
                                        : std::nullopt;
    if (hit) {
        hit->distanceM += skippedM;
    }
    return hit && !cut.removes(hit->point - cut.normal * 1e-6) ? hit : std::nullopt;
}

bool VehicleSession::canSee(const Vec3& point) const {
    const Ray ray = view.camera.rayToward(point);
    const std::optional<SurfaceHit> hit = view.shading == Shading::XRay ? std::nullopt : firstHit(ray);
    return !hit || hit->distanceM > glm::distance(ray.origin, point) - view.camera.metresPerPixel(point);
}

Vehicle asShotsSeeIt(Vehicle vehicle) {
    vehicle.name.clear();
    vehicle.source = {};
    vehicle.specs = {.weapons = {{.gun = vehicle.specs.mainWeapon().gun}}};
    vehicle.suspension.clear();
    vehicle.shots.clear();
    vehicle.lastId = std::max({highestIdOf(vehicle.parts), highestIdOf(vehicle.plates), highestIdOf(vehicle.boxes)});
    return vehicle;
}

const Result<std::shared_ptr<const Target>>& VehicleSession::target() const {
    const Vehicle seen = asShotsSeeIt(vehicle());
    return target_.get(seen, [&] {
        return Target::make({seen, meshCache().index, seen.pose}).map([](Target made) {
            return std::make_shared<const Target>(std::move(made));
        });
    });
}

Result<SolvedShot> VehicleSession::solve(const Ray& ray, const Firing& firing) const {
    GLACIS_TRY(const std::shared_ptr<const Target> shotAt, Result<std::shared_ptr<const Target>>(target()));
    GLACIS_TRY(ShotParameters parameters, loadShotParameters(firing));
    ShotResult result = resolveShot(*shotAt, parameters, ray);
    return SolvedShot{ray, std::move(parameters), std::move(result), shotAt};
}

void VehicleSession::tidyView() {
    const Vehicle& now = vehicle();
    Selection& selection = view.selection;
    // A triangle's number means nothing in another model.
    if (const auto before = std::exchange(tidiedModel_, now.model); before && before != now.model) {
        selection.triangles.reset();
        view.hidden.reset();
        slowSelection = {};
    }
    if (std::exchange(tidiedRevision_, document.revision()) != document.revision()) {
        view.spotM = {};
        view.fixPreview.reset();
    }
    keepIfThere(selection.point, now.suspension);
    keepIfThere(selection.part, now.parts);
    keepIfThere(selection.plate, now.plates);
    std::erase_if(selection.morePlates,
                  [&](PlateId id) { return !selection.plate || findById(now.plates, id) == nullptr; });
    keepIfThere(selection.box, now.boxes);
    view.weapon = std::min(view.weapon, now.specs.weapons.size() - 1);
    std::erase_if(selection.meshes, [this](const MeshRef& mesh) {
        return !std::ranges::binary_search(meshes(), mesh, {}, &MeshEntry::mesh);
    });
    keepIfThere(view.activePlate, now.plates, now.plates.empty() ? PlateId{} : now.plates.front().id);
    if (std::exchange(shotCount_, now.shots.size()) < now.shots.size()) {
        view.shot = now.shots.back().id;
    } else if (view.shot) {
        keepIfThere(view.shot, now.shots, now.shots.empty() ? ShotId{} : now.shots.back().id);
    }
}

} // namespace glacis
