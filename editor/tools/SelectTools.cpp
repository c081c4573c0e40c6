#include "editor/tools/SelectTools.h"

#include "editor/edits/SurfaceMatch.h"
#include "editor/edits/TriangleQueries.h"
#include "editor/view/Picking.h"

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

void selectMesh(Workbench& bench, const MeshRef& mesh, const Pointer& pointer) {
    Selection& selection = bench.view.selection;
    if (pointer.ctrl || pointer.shift) {
        std::vector<MeshRef> meshes = selection.meshes;
        if (std::erase(meshes, mesh) == 0 || !pointer.ctrl) {
            meshes.push_back(mesh);
        }
        selection = {.meshes = meshes};
        return;
    }
    const bool isWholePart =
        std::ranges::count(bench.meshes(), mesh.part, [](const MeshEntry& entry) { return entry.mesh.part; }) == 1;
    selection = isWholePart ? Selection{.part = mesh.part} : Selection{.meshes = {mesh}};
}

TriangleList trianglesLike(const Workbench& bench, const SurfaceHit& hit, SelectBy by) {
    constexpr double sameFacingDeg = 25;
    const Vehicle& vehicle = bench.vehicle();
    const Mesh& mesh = vehicle.mesh();
    const MeshTopology& topology = *bench.aids().topology;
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
    OutlineDrag(Workbench& bench, ToolSettings settings, const Pointer& start)
        : bench_(bench), settings_(std::move(settings)), start_(start), outlinePx_{start.pixel} {}

    void update(const Pointer& pointer) override {
        const Vec2 from = start_.pixel;
        const Vec2 to = pointer.pixel;
        if (settings_.selectBy == SelectBy::Box) {
            outlinePx_ = {from, {to.x, from.y}, to, {from.x, to.y}};
        } else if (glm::distance(to, outlinePx_.back()) > 6) {
            outlinePx_.push_back(to);
        }
    }
    void show(Feedback& feedback) const override { feedback.outlinePx = outlinePx_; }
    void end() override {
        constexpr TriangleNumber mostAtOnce = 50'000;
        const auto select = [outline = Outline(bench_, outlinePx_), reach = settings_.selectReach,
                             vehicle = bench_.vehicle(),
                             pointer = start_](const Selection& before, Progress& progress) {
            return afterPicking(vehicle, before, outline.triangles(reach, progress), pointer);
        };
        if (bench_.vehicle().mesh().triangleCount() > mostAtOnce) {
            bench_.slowSelection = select;
        } else {
            Progress unwatched;
            bench_.view.selection = select(bench_.view.selection, unwatched);
        }
    }
    void cancel() override {}

private:
    Workbench& bench_;
    ToolSettings settings_;
    Pointer start_;
    std::vector<Vec2> outlinePx_;
};

} // namespace

void clickSelect(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    const std::optional<SurfaceHit> hit = bench.hitAt(pointer.pixel);
    if (const Selection fitting = fittingAt(bench, pointer.pixel);
        fitting != Selection{} && !pointer.ctrl && !pointer.shift) {
        bench.view.selection = fitting;
    } else if (!hit) {
        bench.view.selection = pointer.ctrl || pointer.shift ? bench.view.selection : Selection{};
    } else if (settings.selectBy == SelectBy::Mesh) {
        selectMesh(bench, {hit->part, bench.vehicle().mesh().pieceOf(hit->triangle).node}, pointer);
    } else {
        bench.view.selection =
            afterPicking(bench.vehicle(), bench.view.selection,
                         bench.withoutHidden(trianglesLike(bench, *hit, settings.selectBy)), pointer);
    }
}

std::unique_ptr<Gesture> pressSelect(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    return settings.selectsByOutline() ? std::make_unique<OutlineDrag>(bench, settings, pointer) : nullptr;
}

Result<> mirrorSelection(Workbench& bench) {
    TriangleList triangles = selectedTriangles(bench.vehicle(), bench.view.selection);
    std::ranges::copy(bench.withoutHidden(mirroredTriangles(bench.vehicle(), *bench.aids().index, triangles)),
                      std::back_inserter(triangles));
    bench.view.selection = selectionOf(std::move(triangles));
    return {};
}

Result<> hideSelection(Workbench& bench) {
    ViewState& view = bench.view;
    std::vector<bool> mask = view.hidden ? *view.hidden : std::vector<bool>(bench.vehicle().mesh().triangles.size());
    for (const TriangleNumber number : selectedTriangles(bench.vehicle(), std::exchange(view.selection, {}))) {
        mask[number] = true;
    }
    view.hidden = std::make_shared<const std::vector<bool>>(std::move(mask));
    return {};
}

Result<> isolateSelection(Workbench& bench) {
    bench.view.hidden.reset();
    GLACIS_CHECK(hideSelection(bench));
    std::vector<bool> mask = *bench.view.hidden;
    mask.flip();
    bench.view.hidden = std::make_shared<const std::vector<bool>>(std::move(mask));
    return {};
}

Result<> growSelection(Workbench& bench) {
    bench.view.selection = selectionOf(
        grownByOne(bench.vehicle(), *bench.aids().topology, selectedTriangles(bench.vehicle(), bench.view.selection)));
    return {};
}

Result<> shrinkSelection(Workbench& bench) {
    bench.view.selection = selectionOf(
        shrunkByOne(bench.vehicle(), *bench.aids().topology, selectedTriangles(bench.vehicle(), bench.view.selection)));
    return {};
}

} // namespace glacis
