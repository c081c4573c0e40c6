#include "editor/tools/MarkTools.h"

#include "editor/edits/ArmourEdits.h"
#include "editor/edits/SurfaceMatch.h"
#include "editor/edits/TriangleQueries.h"
#include "editor/view/Picking.h"

#include <cmath>

namespace glacis {
namespace {

bool erases(const ToolSettings& settings, const Pointer& pointer) {
    return (settings.tool == ToolKind::Erase) != pointer.ctrl;
}

TriangleList trianglesOnOneSide(const Workbench& bench, const ToolSettings& settings, const SurfaceHit& hit,
                                std::size_t mostFilled) {
    if (settings.markShape() == MarkShape::Brush) {
        return brushTriangles(bench, hit, settings.brushRadiusM);
    }
    if (settings.markShape() == MarkShape::Fill) {
        return floodFill(bench.vehicle(), *bench.aids().topology, hit.triangle, settings.creaseDeg, mostFilled);
    }
    return {hit.triangle};
}

/// With their mirror images if those are wanted, and without any that cannot be marked now.
TriangleList markable(const Workbench& bench, TriangleList triangles, Mirroring mirroring) {
    triangles = bench.withoutHidden(std::move(triangles));
    if (mirroring == Mirroring::On) {
        std::ranges::copy(bench.withoutHidden(mirroredTriangles(bench.vehicle(), *bench.aids().index, triangles)),
                          std::back_inserter(triangles));
    }
    return takingArmour(bench.vehicle(), std::move(triangles));
}

TriangleList trianglesUnder(const Workbench& bench, const ToolSettings& settings, const SurfaceHit& hit,
                            std::size_t mostFilled = std::numeric_limits<std::size_t>::max()) {
    return markable(bench, trianglesOnOneSide(bench, settings, hit, mostFilled), settings.markMirroring);
}

/// With an empty palette, marking starts one.
PlateId plateToMarkWith(Vehicle& vehicle, ViewState& view) {
    if (findById(vehicle.plates, view.activePlate) == nullptr) {
        view.activePlate = addBlankPlate(vehicle, Plate{}.thicknessMm);
        view.selection = {.plate = view.activePlate};
    }
    return view.activePlate;
}

std::string markStepName(const Workbench& bench) {
    const Plate* plate = findById(bench.vehicle().plates, bench.view.activePlate);
    return fmt::format("Mark {}", plate != nullptr ? plate->name : "armour");
}

class MarkStroke : public EditGesture {
public:
    MarkStroke(Workbench& bench, const ToolSettings& settings, const Pointer& pointer)
        : EditGesture(bench, erases(settings, pointer) ? "Erase armour" : markStepName(bench)), settings_(settings),
          erases_(erases(settings, pointer)), lastPx_(pointer.pixel) {}

    void update(const Pointer& pointer) override {
        // Pointer events can be far apart, and the stroke must not skip what lies between them.
        const Vec2 movePx = pointer.pixel - lastPx_;
        const auto steps = static_cast<int>(std::clamp(std::ceil(glm::length(movePx) / spacingPx()), 1.0, 400.0));
        TriangleList triangles;
        for (int step = 1; step <= steps; ++step) {
            dab(lastPx_ + movePx * (static_cast<double>(step) / steps), triangles);
        }
        lastPx_ = pointer.pixel;
        bench().document.draft([&](Vehicle& vehicle) {
            markTriangles(vehicle, triangles, erases_ ? PlateId{} : plateToMarkWith(vehicle, bench().view));
            return Result<>();
        });
    }

private:
    double spacingPx() const {
        const Camera& camera = bench().view.camera;
        return settings_.markShape() == MarkShape::Brush
                   ? std::max(2.0, settings_.brushRadiusM / camera.metresPerPixel(camera.target) / 2)
                   : 2;
    }

    void dab(const Vec2& pixel, TriangleList& triangles) {
        const std::optional<SurfaceHit> hit = bench().hitAt(pixel);
        const bool fills = settings_.markShape() == MarkShape::Fill;
        if (!hit || (fills && std::ranges::find(lastFill_, hit->triangle) != lastFill_.end())) {
            return;
        }
        TriangleList covered = trianglesUnder(bench(), settings_, *hit);
        triangles.insert(triangles.end(), covered.begin(), covered.end());
        if (fills) {
            lastFill_ = std::move(covered);
        }
    }

    ToolSettings settings_;
    bool erases_;
    Vec2 lastPx_;
    TriangleList lastFill_;
};

} // namespace

TriangleList brushTriangles(const Workbench& bench, const SurfaceHit& hit, double radiusM) {
    const PosedVehicle& posed = bench.posed();
    const MeshTopology& topology = *bench.aids().topology;
    const Vec3 sight = bench.view.camera.rayToward(hit.point).direction;
    TriangleList triangles = posed.trianglesWithin(hit.point, radiusM);
    std::erase_if(triangles, [&](TriangleNumber number) {
        const Triangle triangle = posed.triangle(number);
        const double approach = glm::dot(triangle.normal(), sight) * (hit.fromFront ? -1 : 1);
        if (approach > 1e-6 && topology.islandOf(number) == topology.islandOf(hit.triangle)) {
            return false;
        }
        // A little way in from its nearest point, which may lie on an edge that it shares.
        const Vec3 sample = glm::mix(triangle.closestPoint(hit.point), triangle.centre(), 0.05);
        return number != hit.triangle && !canSeeTriangle(posed, bench.hidden(), bench.view.camera, number, sample);
    });
    return triangles;
}

void hoverMark(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback) {
    feedback.erases = erases(settings, pointer);
    if (feedback.hit) {
        // This runs at every move of the pointer, and one smooth surface can hold millions.
        constexpr std::size_t mostPreviewed = 50'000;
        feedback.wouldMark = trianglesUnder(bench, settings, *feedback.hit, mostPreviewed);
    }
    // Only what would change is lit, so the result of a click shows while the pointer is still on it.
    if (const PlateId plate = feedback.erases ? PlateId{} : bench.view.activePlate; plate || feedback.erases) {
        std::erase_if(feedback.wouldMark,
                      [&](TriangleNumber number) { return bench.vehicle().trianglePlate[number] == plate; });
    }
}

std::unique_ptr<Gesture> pressMark(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    if (!bench.hitAt(pointer.pixel)) {
        return nullptr;
    }
    auto stroke = std::make_unique<MarkStroke>(bench, settings, pointer);
    stroke->update(pointer);
    return stroke;
}

void clickPickPlate(Workbench& bench, const ToolSettings& /*settings*/, const Pointer& pointer) {
    if (const PlateId plate = bench.hitAt(pointer.pixel).value_or(SurfaceHit{}).plate) {
        bench.view.activePlate = plate;
        bench.view.selection = {.plate = plate};
    }
}

Result<> addActivePlate(Workbench& bench, double thicknessMm) {
    return bench.document.edit("Add plate", [&](Vehicle& vehicle) {
        bench.view.activePlate = addBlankPlate(vehicle, thicknessMm);
        bench.view.selection = {.plate = bench.view.activePlate};
        return Result<>();
    });
}

Result<> markSelection(Workbench& bench, Mirroring mirroring) {
    bench.view.showArmour();
    const TriangleList triangles = markable(bench, selectedTriangles(bench.vehicle(), bench.view.selection), mirroring);
    if (triangles.empty()) {
        return fail("Nothing that is selected can be marked: it is hidden, or not on the armour mesh");
    }
    return bench.document.edit(markStepName(bench), [&](Vehicle& vehicle) {
        markTriangles(vehicle, triangles, plateToMarkWith(vehicle, bench.view));
        return Result<>();
    });
}

} // namespace glacis
