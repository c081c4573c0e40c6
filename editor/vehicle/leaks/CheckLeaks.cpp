#include "editor/vehicle/Problem.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/leaks/FindLeaks.h"
#include "sim/core/Text.h"

namespace glacis {
namespace {

std::string areaText(double areaM2) {
    return areaM2 < 0.1 ? formatNumber(areaM2 * 1e4, areaM2 < 1e-3 ? 1 : 0) + " cm²" : formatNumber(areaM2, 2) + " m²";
}

/// A fix refers to triangles and parts by number, so it is valid only for the model that was checked.
QuickFix leakFix(std::string label, const LeakReport& report, const std::function<Result<>(Vehicle&)>& apply) {
    return {std::move(label), [model = report.model, apply](Vehicle& vehicle) {
                return vehicle.model == model ? apply(vehicle)
                                              : fail("The model has changed, so the leaks are being looked for again");
            }};
}

/// Picks a cap's plate: that of the nearby main armour that faces the same way. The rim's own plate may be unsuitable,
/// such as a lip that faces the other way.
PlateId plateFacingAlike(const Vehicle& vehicle, const OpenLoop& loop, std::span<const Triangle> cap) {
    Vec3 facing(0);
    Bounds placeM;
    for (const Triangle& triangle : cap) {
        facing += triangle.normal() * triangle.area();
        placeM.add(triangle.centre());
    }
    facing /= glm::length(facing) + 1e-12;
    std::map<PlateId, double> weights{{loop.plate, 1e-9}};
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (vehicle.trianglePart[number] == loop.part && vehicle.trianglePlate[number]) {
            const Triangle triangle = vehicle.mesh().triangle(number);
            const double gapM = glm::distance(triangle.centre(), placeM.centre()) + placeM.radius() + 0.1;
            const double likeness = std::max(glm::dot(triangle.normal(), facing) - 0.5, 0.0);
            weights[vehicle.trianglePlate[number]] +=
                triangle.area() * likeness * likeness / (gapM * gapM * gapM * gapM);
        }
    }
    std::erase_if(weights, [&](const auto& entry) {
        return entry.first != loop.plate && findById(vehicle.plates, entry.first)->kind != PlateKind::Main;
    });
    return std::ranges::max_element(weights, {}, &decltype(weights)::value_type::second)->first;
}

Result<> capLoops(Vehicle& vehicle, const std::vector<OpenLoop>& loops) {
    // Each search goes over the whole mesh, so only the first and largest holes get one.
    constexpr std::size_t mostSearched = 32;
    std::vector<CapTriangle> caps;
    for (std::size_t rank = 0; const OpenLoop& loop : loops) {
        if (findById(vehicle.parts, loop.part) == nullptr || findById(vehicle.plates, loop.plate) == nullptr) {
            return fail("That hole's part or plate is no longer there");
        }
        const std::vector<Triangle> cap = spanLoop(loop.corners);
        const PlateId plate = rank++ < mostSearched ? plateFacingAlike(vehicle, loop, cap) : loop.plate;
        for (const Triangle& triangle : cap) {
            caps.push_back({triangle, loop.part, plate});
        }
    }
    const TriangleNumber first = vehicle.mesh().triangleCount();
    addCaps(vehicle, caps);
    faceCapsOutward(vehicle, first);
    return {};
}

/// Covers the back of each triangle with a reversed cap, so that a shot meets a front face from either side.
void coverBacks(Vehicle& vehicle, const TriangleList& triangles) {
    std::vector<CapTriangle> caps;
    for (const TriangleNumber number : triangles) {
        const Triangle own = vehicle.mesh().triangle(number);
        caps.push_back({{own.a, own.c, own.b}, vehicle.trianglePart[number], vehicle.trianglePlate[number]});
    }
    addCaps(vehicle, caps);
}

/// Repairs each leak in the way that suits its kind.
Result<> mendLeaks(Vehicle& vehicle, const std::vector<Leak>& leaks) {
    Leak all;
    TriangleList unmarked;
    TriangleList backs;
    for (const Leak& leak : leaks) {
        std::ranges::copy(leak.triangles, std::back_inserter(leak.kind == LeakKind::Flipped ? all.triangles
                                                             : leak.kind == LeakKind::Backs ? backs
                                                                                            : unmarked));
        all.loops.insert(all.loops.end(), leak.loops.begin(),
                         leak.kind == LeakKind::Hole ? leak.loops.end() : leak.loops.begin());
    }
    flipTriangles(vehicle, all.triangles);
    GLACIS_CHECK(unmarked.empty() ? Result<>() : markLikeNeighbours(vehicle, unmarked));
    coverBacks(vehicle, backs);
    return capLoops(vehicle, all.loops);
}

std::vector<Triangle> trianglesOfFix(const Leak& leak, const Mesh& mesh) {
    constexpr std::size_t mostShown = 5000;
    std::vector<Triangle> triangles;
    for (const TriangleNumber number : std::span(leak.triangles).first(std::min(leak.triangles.size(), mostShown))) {
        triangles.push_back(mesh.triangle(number));
    }
    for (const OpenLoop& loop : std::span(leak.loops).first(leak.kind == LeakKind::Hole ? leak.loops.size() : 0)) {
        std::ranges::copy(spanLoop(loop.corners), std::back_inserter(triangles));
    }
    return triangles;
}

std::string describeLeak(const Vehicle& vehicle, const Leak& leak) {
    const Part* part = findById(vehicle.parts, leak.part);
    const std::string name = part != nullptr ? part->name : "a part";
    if (leak.kind == LeakKind::Backs) {
        return fmt::format("about {} of \"{}\" can be shot from behind, in {}", areaText(leak.areaM2), name,
                           counted(leak.triangles.size(), "triangle"));
    }
    if (leak.kind == LeakKind::Flipped && vehicle.isCap(leak.triangles.front())) {
        return fmt::format("a cap of {} in \"{}\" faces inward", areaText(leak.areaM2), name);
    }
    if (leak.kind != LeakKind::Hole) {
        return fmt::format(
            "{} of \"{}\", in {}", areaText(leak.areaM2), name,
            counted(leak.triangles.size(), leak.kind == LeakKind::Flipped ? "flipped triangle" : "unmarked triangle"));
    }
    const Part* turned = findById(vehicle.parts, leak.turned.part);
    if (turned == nullptr) {
        return fmt::format("a hole of about {} in \"{}\"", areaText(leak.areaM2), name);
    }
    const bool isMain = turned == mainTurret(vehicle) || turned == mainGun(vehicle);
    return fmt::format("a gap of about {} opens in \"{}\" with {} at {}°", areaText(leak.areaM2), name,
                       isMain ? fmt::format("the {}", nameOf(turned->role)) : '"' + turned->name + '"',
                       formatNumber(leak.turned.angleDeg));
}

Problem problemOfLeak(const Vehicle& vehicle, const LeakReport& report, std::size_t rank) {
    constexpr std::array fixLabels{"Cap it", "Mark like the neighbours", "Flip them", "Cover the backs"};
    const Leak& leak = report.leaks[rank];
    const Vec3 reachM = glm::max(leak.placeM.max - leak.pointM, leak.pointM - leak.placeM.min);
    Problem problem{.kind = ProblemKind::Leak,
                    .severity = Severity::Error,
                    .message = fmt::format("Leak {}: {}.", report.numberOf(rank), describeLeak(vehicle, leak)),
                    .placeM = {leak.pointM - reachM, leak.pointM + reachM},
                    .part = findById(vehicle.parts, leak.part) != nullptr ? leak.part : PartId{},
                    .triangles =
                        leak.triangles.empty() ? nullptr : std::make_shared<const TriangleList>(leak.triangles),
                    .leak = LeakView{leak.turned.part ? Pose{{leak.turned}} : Pose{}, leak.inward,
                                     [leak, model = report.model] { return trianglesOfFix(leak, model->mesh); }}};
    problem.fixes = {leakFix(fixLabels[static_cast<std::size_t>(leak.kind)], report,
                             [leak](Vehicle& edited) { return mendLeaks(edited, {leak}); })};
    if (leak.kind == LeakKind::Unmarked && !leak.loops.empty()) {
        problem.fixes.push_back(
            leakFix("Cap it", report, [loops = leak.loops](Vehicle& edited) { return capLoops(edited, loops); }));
    }
    if (!leak.triangles.empty() && vehicle.isCap(leak.triangles.front())) {
        problem.fixes.push_back(leakFix("Delete the cap", report,
                                        [caps = leak.triangles](Vehicle& edited) { return removeCaps(edited, caps); }));
    }
    return problem;
}

} // namespace

void checkLeaks(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    if (checked.leaks == nullptr || checked.leaks->model != checked.vehicle.model) {
        return;
    }
    const LeakReport& report = *checked.leaks;
    const std::vector<Leak>& leaks = report.leaks;
    for (std::size_t rank = 0; rank < std::min(leaks.size(), LeakReport::mostListed); ++rank) {
        problems.push_back(problemOfLeak(checked.vehicle, report, rank));
    }
    if (leaks.size() > LeakReport::mostListed) {
        const std::vector<Leak> rest(leaks.begin() + LeakReport::mostListed, leaks.end());
        problems.push_back(
            {.kind = ProblemKind::Leak,
             .severity = Severity::Error,
             .message = fmt::format("And {}, of {} or less.", counted(rest.size(), "smaller leak"),
                                    areaText(rest.front().areaM2)),
             .placeM = rest.front().placeM,
             .fixes = {leakFix("Mend them all", report, [rest](Vehicle& edited) { return mendLeaks(edited, rest); })}});
    }
    if (!report.bareTriangles.empty()) {
        const auto triangles = std::make_shared<const TriangleList>(report.bareTriangles);
        problems.push_back(
            {.kind = ProblemKind::BareBacks,
             .message = fmt::format(
                 "{} of main armour is open at the back, such as fenders or fittings. A shot there counts as a leak.",
                 areaText(report.bareAreaM2)),
             .placeM = report.barePlaceM,
             .triangles = triangles,
             .fixes = {leakFix("Make it spaced", report,
                               [triangles](Vehicle& edited) { return makeSpaced(edited, *triangles); })}});
    }
}

} // namespace glacis
