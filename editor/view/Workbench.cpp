#include "editor/view/Workbench.h"

#include "editor/edits/TriangleQueries.h"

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

Workbench::Workbench(Document opened, ModelAids aids) : document(std::move(opened)), aids_(std::move(aids)) {
    tidyView();
    frame();
}

const PosedVehicle& Workbench::posed() const {
    return posed_.get(document.revision(), [this] { return PosedVehicle(vehicle(), aids_.index, vehicle().pose); });
}

const IdTable<Part, PartMeasures>& Workbench::partMeasures() const {
    return partMeasures_.get({highestIdOf(vehicle().parts), vehicle().trianglePart},
                             [this] { return measureParts(vehicle()); });
}

const IdTable<Plate, PlateMeasures>& Workbench::plateMeasures() const {
    return plateMeasures_.get({highestIdOf(vehicle().plates), vehicle().trianglePlate},
                              [this] { return measurePlates(vehicle()); });
}

const std::vector<MeshEntry>& Workbench::meshes() const {
    return meshes_.get(vehicle().trianglePart, [this] { return listMeshes(vehicle()); });
}

Bounds Workbench::bounds() const {
    Bounds all;
    const IdTable<Part, PartMeasures>& measures = partMeasures();
    for (const Part& part : vehicle().parts) {
        if (part.role != Role::Ignored) {
            all.add(measures[part.id].boundsM.transformed(posed().transformOf(part.id).matrix()));
        }
    }
    return all.empty() ? aids_.index->bounds() : all;
}

void Workbench::frame(const Selection& selection) {
    const PosedVehicle& now = posed();
    if (const Box* box = findById(vehicle().boxes, selection.box)) {
        view.camera.frame(
            box->ownBounds().transformed((now.transformOf(box->part) * box->placement()).matrix()).corners());
        return;
    }
    TriangleList triangles = selectedTriangles(vehicle(), selection);
    triangles = triangles.empty() ? trianglesInUse(vehicle()) : triangles;
    // A share of a dense mesh has much the same outline.
    std::vector<Vec3> corners;
    for (std::size_t i = 0; i < triangles.size(); i += triangles.size() / 100'000 + 1) {
        const Triangle triangle = now.triangle(triangles[i]);
        corners.insert(corners.end(), {triangle.a, triangle.b, triangle.c});
    }
    view.camera.frame(corners);
}

bool Workbench::canSee(const Vec3& point) const {
    const Ray ray = view.camera.rayToward(point);
    const std::optional<SurfaceHit> hit = posed().firstHit(ray);
    return !hit || hit->distanceM > glm::distance(ray.origin, point) - view.camera.metresPerPixel(point);
}

bool Workbench::canSeeTriangle(TriangleNumber triangle, const Vec3& point) const {
    const std::optional<SurfaceHit> hit = posed().firstHit(view.camera.rayToward(point));
    return hit && hit->triangle == triangle;
}

Result<SolvedShot> Workbench::solve(const Ray& ray, const Firing& firing) const {
    const Result<Target>& target = target_.get(document.revision(), [this] { return Target::make(posed()); });
    if (!target) {
        return tl::make_unexpected(target.error());
    }
    GLACIS_TRY(Round round, loadRound(firing));
    ShotResult result = resolveShot(*target, round, ray);
    return SolvedShot{ray, std::move(round), std::move(result)};
}

void Workbench::tidyView() {
    const Vehicle& now = vehicle();
    Selection& selection = view.selection;
    keepIfThere(selection.part, now.parts);
    keepIfThere(selection.plate, now.plates);
    keepIfThere(selection.box, now.boxes);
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
