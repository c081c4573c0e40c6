#include "editor/vehicle/armour/MarkTools.h"

#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/selection/Picking.h"
#include "editor/vehicle/selection/SurfaceMatch.h"
#include "editor/vehicle/selection/TriangleQueries.h"

#include <cmath>

namespace glacis {
namespace {

bool erases(const ToolSettings& settings, const Pointer& pointer) {
    return (settings.tool == ToolKind::Erase) != pointer.ctrl;
}

TriangleList trianglesOnOneSide(const VehicleSession& session, const ToolSettings& settings, const SurfaceHit& hit,
                                std::size_t mostFilled) {
    if (settings.markShape() == MarkShape::Brush) {
        return brushTriangles(session, hit, settings.brushRadiusM);
    }
    if (settings.markShape() == MarkShape::Fill) {
        return floodFill(session.vehicle(), *session.meshCache().topology, hit.triangle, settings.creaseDeg,
                         mostFilled);
    }
    return {hit.triangle};
}

/// Returns the triangles, plus their mirror images if wanted, minus any that cannot be marked now.
TriangleList markable(const VehicleSession& session, TriangleList triangles, Mirroring mirroring) {
    triangles = session.withoutHidden(std::move(triangles));
    if (mirroring == Mirroring::On) {
        std::ranges::copy(
            session.withoutHidden(mirroredTriangles(session.vehicle(), *session.meshCache().index, triangles)),
            std::back_inserter(triangles));
    }
    return takingArmour(session.vehicle(), std::move(triangles));
}

TriangleList trianglesUnder(const VehicleSession& session, const ToolSettings& settings, const SurfaceHit& hit,
                            PartId firstPart, std::size_t mostFilled = std::numeric_limits<std::size_t>::max()) {
    TriangleList triangles = trianglesOnOneSide(session, settings, hit, mostFilled);
    std::erase_if(triangles, [&](TriangleNumber number) {
        return settings.keepsToPart && settings.markShape() != MarkShape::Fill &&
               session.vehicle().trianglePart[number] != firstPart;
    });
    return markable(session, std::move(triangles), settings.markMirroring);
}

/// Returns the active plate. If there is none, adds one and makes it active.
PlateId plateToMarkWith(Vehicle& vehicle, ViewState& view) {
    if (findById(vehicle.plates, view.activePlate) == nullptr) {
        view.activePlate = addBlankPlate(vehicle, Plate{}.thicknessMm);
        view.selection = {.plate = view.activePlate};
    }
    return view.activePlate;
}

std::string markStepName(const VehicleSession& session) {
    const Plate* plate = findById(session.vehicle().plates, session.view.activePlate);
    return fmt::format("Mark {}", plate != nullptr ? plate->name : "armour");
}

class MarkStroke : public EditGesture<VehicleSession> {
public:
    MarkStroke(VehicleSession& session, const ToolSettings& settings, const Pointer& pointer)
        : EditGesture(session, erases(settings, pointer) ? "Erase armour" : markStepName(session)), settings_(settings),
          fullRadiusM_(settings.brushRadiusM), erases_(erases(settings, pointer)), lastPx_(pointer.pixel) {}

    void update(const Pointer& pointer) override {
        settings_.brushRadiusM = fullRadiusM_ * std::max(pointer.pressure, 0.1);
        // Pointer events can be far apart, and the stroke must not skip what lies between them.
        const Vec2 movePx = pointer.pixel - lastPx_;
        const auto steps = static_cast<int>(std::clamp(std::ceil(glm::length(movePx) / spacingPx()), 1.0, 400.0));
        TriangleList triangles;
        for (int step = 1; step <= steps; ++step) {
            dab(lastPx_ + movePx * (static_cast<double>(step) / steps), triangles);
        }
        lastPx_ = pointer.pixel;
        session().document.draft([&](Vehicle& vehicle) {
            markTriangles(vehicle, triangles, erases_ ? PlateId{} : plateToMarkWith(vehicle, session().view));
            return Result<>();
        });
    }

private:
    double spacingPx() const {
        const Camera& camera = session().view.camera;
        return settings_.markShape() == MarkShape::Brush
                   ? std::max(2.0, settings_.brushRadiusM / camera.metresPerPixel(camera.target) / 2)
                   : 2;
    }

    void dab(const Vec2& pixel, TriangleList& triangles) {
        const std::optional<SurfaceHit> hit = session().hitAt(pixel);
        const bool fills = settings_.markShape() == MarkShape::Fill;
        if (!hit || (fills && std::ranges::find(lastFill_, hit->triangle) != lastFill_.end())) {
            return;
        }
        firstPart_ = firstPart_ ? firstPart_ : hit->part;
        TriangleList covered = trianglesUnder(session(), settings_, *hit, firstPart_);
        triangles.insert(triangles.end(), covered.begin(), covered.end());
        if (fills) {
            lastFill_ = std::move(covered);
        }
    }

    ToolSettings settings_; ///< With the radius that a pen's pressure gives.
    double fullRadiusM_;
    bool erases_;
    Vec2 lastPx_;
    TriangleList lastFill_;
    PartId firstPart_;
};

} // namespace

TriangleList brushTriangles(const VehicleSession& session, const SurfaceHit& hit, double radiusM) {
    const PosedVehicle& posed = session.posed();
    const MeshTopology& topology = *session.meshCache().topology;
    const Vec3 sight = session.view.camera.rayToward(hit.point).direction;
    TriangleList triangles = posed.trianglesWithin(hit.point, radiusM);
    std::erase_if(triangles, [&](TriangleNumber number) {
        const Triangle triangle = posed.triangle(number);
        const double approach = glm::dot(triangle.normal(), sight) * (hit.fromFront ? -1 : 1);
        if (approach > 1e-6 && topology.islandOf(number) == topology.islandOf(hit.triangle)) {
            return false;
        }
        // Sample slightly inside the triangle, since its nearest point may lie on a shared edge.
        const Vec3 sample = glm::mix(triangle.closestPoint(hit.point), triangle.centre(), 0.05);
        return number != hit.triangle && !canSeeTriangle(posed, session.hidden(), session.view.camera, number, sample);
    });
    return triangles;
}

void hoverMark(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    context.feedback.erases = erases(context.settings, pointer);
    if (context.feedback.hit) {
        // This runs at every pointer move, and one smooth surface can hold millions of triangles.
        constexpr std::size_t mostPreviewed = 50'000;
        context.feedback.wouldMark =
            trianglesUnder(session, context.settings, *context.feedback.hit, context.feedback.hit->part, mostPreviewed);
    }
    // Only what would change is lit, so the result of a click shows while the pointer is still on it.
    if (const PlateId plate = context.feedback.erases ? PlateId{} : session.view.activePlate;
        plate || context.feedback.erases) {
        std::erase_if(context.feedback.wouldMark,
                      [&](TriangleNumber number) { return session.vehicle().trianglePlate[number] == plate; });
    }
}

std::unique_ptr<Gesture> pressMark(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    if (!session.hitAt(pointer.pixel)) {
        return nullptr;
    }
    auto stroke = std::make_unique<MarkStroke>(session, context.settings, pointer);
    stroke->update(pointer);
    return stroke;
}

void clickPickPlate(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    if (const PlateId plate = session.hitAt(pointer.pixel).value_or(SurfaceHit{}).plate) {
        Selection& selection = session.view.selection;
        if (!pointer.shift || !selection.plate) {
            session.view.activePlate = plate;
            selection = {.plate = plate};
        } else if (plate != selection.plate && std::erase(selection.morePlates, plate) == 0) {
            selection.morePlates.push_back(plate);
        }
    }
}

Result<> addActivePlate(VehicleSession& session, double thicknessMm) {
    return session.document.edit("Add plate", [&](Vehicle& vehicle) {
        session.view.activePlate = addBlankPlate(vehicle, thicknessMm);
        session.view.selection = {.plate = session.view.activePlate};
        return Result<>();
    });
}

Result<> markSelection(VehicleSession& session, Mirroring mirroring) {
    session.view.showArmour();
    const TriangleList triangles =
        markable(session, selectedTriangles(session.vehicle(), session.view.selection), mirroring);
    if (triangles.empty()) {
        return fail("Nothing that is selected can be marked: it is hidden, or not on the armour mesh");
    }
    return session.document.edit(markStepName(session), [&](Vehicle& vehicle) {
        markTriangles(vehicle, triangles, plateToMarkWith(vehicle, session.view));
        return Result<>();
    });
}

} // namespace glacis
