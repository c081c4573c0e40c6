#include "editor/vehicle/selection/SelectTools.h"

#include "editor/vehicle/selection/Picking.h"
#include "editor/vehicle/selection/SurfaceMatch.h"
#include "editor/vehicle/selection/TriangleQueries.h"

namespace glacis {
namespace {

/// What is selected once some triangles have been picked.
Selection afterPicking(const Vehicle& vehicle, const Selection& selection, TriangleList picked,
                       const Pointer& pointer) {
    if (pointer.ctrl || pointer.shift) {
        TriangleList before = selectedTriangles(vehicle, selection);
        std::ranges::sort(picked);
        const std::size_t shared =
            std::erase_if(before, [&](TriangleNumber number) { return std::ranges::binary_search(picked, number); });
        if (pointer.ctrl && shared > 0) {
            picked.clear();
        }
        picked.insert(picked.end(), before.begin(), before.end());
    }
    return selectionOf(std::move(picked));
}

void selectMesh(VehicleSession& session, const MeshRef& mesh, const Pointer& pointer) {
    Selection& selection = session.view.selection;
    if (pointer.ctrl || pointer.shift) {
        std::vector<MeshRef> meshes = selection.meshes;
        if (std::erase(meshes, mesh) == 0 || !pointer.ctrl) {
            meshes.push_back(mesh);
        }
        selection = {.meshes = meshes};
        return;
    }
    const bool isWholePart =
        std::ranges::count(session.meshes(), mesh.part, [](const MeshEntry& entry) { return entry.mesh.part; }) == 1;
    selection = isWholePart ? Selection{.part = mesh.part} : Selection{.meshes = {mesh}};
}

TriangleList trianglesLike(const VehicleSession& session, const SurfaceHit& hit, SelectBy by) {
    constexpr double sameFacingDeg = 25;
    const Vehicle& vehicle = session.vehicle();
    const Mesh& mesh = vehicle.mesh();
    const MeshTopology& topology = *session.meshCache().topology;
    const Vec3 facing = mesh.triangle(hit.triangle).normal();
    return trianglesWhere(vehicle, [&](TriangleNumber number) {
        if (vehicle.trianglePart[number] != hit.part) {
            return false;
        }
        if (by == SelectBy::Island) {
            return topology.islandOf(number) == topology.islandOf(hit.triangle);
        }
        return by == SelectBy::Material
                   ? mesh.pieceOf(number).appearance == mesh.pieceOf(hit.triangle).appearance
                   : glm::dot(mesh.triangle(number).normal(), facing) >= std::cos(glm::radians(sameFacingDeg));
    });
}

class OutlineDrag : public Gesture {
public:
    OutlineDrag(VehicleSession& session, ToolSettings settings, const Pointer& start)
        : session_(session), settings_(std::move(settings)), start_(start), outlinePx_{start.pixel} {}

    void update(const Pointer& pointer) override {
        const Vec2 from = start_.pixel;
        const Vec2 to = pointer.pixel;
        if (settings_.selectBy == SelectBy::Box) {
            outlinePx_ = {from, {to.x, from.y}, to, {from.x, to.y}};
        } else if (glm::distance(to, outlinePx_.back()) > 6) {
            outlinePx_.push_back(to);
        }
    }
    std::vector<Vec2> outlinePx() const override { return outlinePx_; }
    void end() override {
        constexpr TriangleNumber mostAtOnce = 50'000;
        const auto select = [outline = ScreenOutline(session_, outlinePx_), reach = settings_.selectReach,
                             vehicle = session_.vehicle(),
                             pointer = start_](const Selection& before, Progress& progress) {
            return afterPicking(vehicle, before, outline.triangles(reach, progress), pointer);
        };
        if (session_.vehicle().mesh().triangleCount() > mostAtOnce) {
            session_.slowSelection = select;
        } else {
            Progress unwatched;
            session_.view.selection = select(session_.view.selection, unwatched);
        }
    }
    void cancel() override {}

private:
    VehicleSession& session_;
    ToolSettings settings_;
    Pointer start_;
    std::vector<Vec2> outlinePx_;
};

} // namespace

void clickSelect(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    const std::optional<SurfaceHit> hit = session.hitAt(pointer.pixel);
    if (const Selection fitting = fittingAt(session, pointer.pixel);
        fitting != Selection{} && !pointer.ctrl && !pointer.shift) {
        session.view.selection = fitting;
    } else if (!hit) {
        session.view.selection = pointer.ctrl || pointer.shift ? session.view.selection : Selection{};
    } else if (context.settings.selectBy == SelectBy::Mesh) {
        selectMesh(session, {hit->part, session.vehicle().mesh().pieceOf(hit->triangle).node}, pointer);
    } else {
        session.view.selection =
            afterPicking(session.vehicle(), session.view.selection,
                         session.withoutHidden(trianglesLike(session, *hit, context.settings.selectBy)), pointer);
    }
}

std::unique_ptr<Gesture> pressSelect(VehicleToolContext& context, const Pointer& pointer) {
    return context.settings.selectsByOutline()
               ? std::make_unique<OutlineDrag>(context.session, context.settings, pointer)
               : nullptr;
}

Result<> mirrorSelection(VehicleSession& session) {
    TriangleList triangles = selectedTriangles(session.vehicle(), session.view.selection);
    std::ranges::copy(
        session.withoutHidden(mirroredTriangles(session.vehicle(), *session.meshCache().index, triangles)),
        std::back_inserter(triangles));
    session.view.selection = selectionOf(std::move(triangles));
    return {};
}

Result<> hideSelection(VehicleSession& session) {
    ViewState& view = session.view;
    std::vector<bool> mask = view.hidden ? *view.hidden : std::vector<bool>(session.vehicle().mesh().triangles.size());
    for (const TriangleNumber number : selectedTriangles(session.vehicle(), std::exchange(view.selection, {}))) {
        mask[number] = true;
    }
    view.hidden = std::make_shared<const std::vector<bool>>(std::move(mask));
    return {};
}

Result<> isolateSelection(VehicleSession& session) {
    session.view.hidden.reset();
    GLACIS_CHECK(hideSelection(session));
    std::vector<bool> mask = *session.view.hidden;
    mask.flip();
    session.view.hidden = std::make_shared<const std::vector<bool>>(std::move(mask));
    return {};
}

Result<> growSelection(VehicleSession& session) {
    session.view.selection = selectionOf(grownByOne(session.vehicle(), *session.meshCache().topology,
                                                    selectedTriangles(session.vehicle(), session.view.selection)));
    return {};
}

Result<> shrinkSelection(VehicleSession& session) {
    session.view.selection = selectionOf(shrunkByOne(session.vehicle(), *session.meshCache().topology,
                                                     selectedTriangles(session.vehicle(), session.view.selection)));
    return {};
}

} // namespace glacis
