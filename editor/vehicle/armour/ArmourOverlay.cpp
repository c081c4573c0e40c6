#include "editor/vehicle/armour/ArmourOverlay.h"

namespace glacis {

namespace {

/// The nearest of the plate's triangles, if one is close.
std::optional<TriangleNumber> triangleUnder(const VehicleSession& session, PlateId plate, const Vec3& modelledM) {
    const Vehicle& vehicle = session.vehicle();
    std::optional<TriangleNumber> nearest;
    double nearestM = session.meshCache().index->bounds().radius() * 0.05;
    session.meshCache().index->visitNear(modelledM, nearestM, [&](TriangleNumber number) {
        const double offM = glm::distance(vehicle.mesh().triangle(number).closestPoint(modelledM), modelledM);
        if (vehicle.trianglePlate[number] == plate && offM < nearestM) {
            nearest = number;
            nearestM = offM;
        }
        return nearestM;
    });
    return nearest;
}

void addPolygon(const OverlayBuilder& builder, const std::vector<Vec3>& corners, Rgba fill, Rgba edge) {
    Overlay::Polygon polygon{.fill = fill, .edge = edge};
    for (const Vec3& corner : corners) {
        if (const std::optional<Vec2> at = builder.camera().project(corner)) {
            polygon.points.push_back(*at);
        }
    }
    builder.overlay().add(std::move(polygon));
}

} // namespace

Vec3 posedPoint(const VehicleSession& session, PlateId plate, const Vec3& modelledM) {
    const std::optional<TriangleNumber> number = triangleUnder(session, plate, modelledM);
    return number ? session.posed().transformOf(session.vehicle().trianglePart[*number]).point(modelledM) : modelledM;
}

void addSectionOverlay(const OverlayBuilder& builder, const VehicleSession& session, const CutPlane& cut) {
    const Vehicle& vehicle = session.vehicle();
    const PosedVehicle& posed = session.posed();
    const TriangleMask& hidden = session.view.hidden;
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (!vehicle.trianglePlate[number] || !posed.isInUse(vehicle.trianglePart[number]) ||
            (hidden && (*hidden)[number])) {
            continue;
        }
        const Triangle t = posed.triangle(number);
        std::vector<Vec3> ends;
        for (const auto& [from, to] : {std::pair(t.a, t.b), {t.b, t.c}, {t.c, t.a}}) {
            if (cut.removes(from) != cut.removes(to)) {
                ends.push_back(glm::mix(from, to, cut.heightOf(from) / (cut.heightOf(from) - cut.heightOf(to))));
            }
        }
        if (ends.empty()) {
            continue;
        }
        const Vec3 middleM = posed.transformOf(vehicle.trianglePart[number]).inverse().point((ends[0] + ends[1]) / 2.0);
        const double thicknessMm = findById(vehicle.plates, vehicle.trianglePlate[number])->thicknessAtMm(middleM);
        // A plate that the plane cuts at a slant looks thicker, up to a limit.
        const Vec3 across = t.normal() - cut.normal * glm::dot(t.normal(), cut.normal);
        const Vec3 depthM = across / std::max(glm::dot(across, across), 0.25) * (thicknessMm / 1000);
        const Rgba colour = ThicknessScale::colourOf(thicknessMm);
        addPolygon(builder, {ends[0], ends[1], ends[1] - depthM, ends[0] - depthM}, colour, colour);
        builder.line(ends, colours::text, 1, OverlayBuilder::Depth::OnTop);
    }
}

void addThicknessOverlay(const OverlayBuilder& builder, const VehicleSession& session) {
    for (const Plate& plate : session.vehicle().plates) {
        for (const ThicknessPoint& point : plate.thicknessPoints) {
            const std::optional<TriangleNumber> number = triangleUnder(session, plate.id, point.atM);
            const Vec3 atM = posedPoint(session, plate.id, point.atM);
            const std::optional<Vec2> at = builder.camera().project(atM);
            if (!at || !number || !builder.canSee(atM)) {
                continue;
            }
            const Rgba colour = ThicknessScale::colourOf(point.thicknessMm);
            if (point.radiusM == 0) {
                builder.overlay().add(Overlay::Disc{*at, 6, colour, colours::text});
                builder.overlay().add(Overlay::Label{.at = *at - Vec2(0, 9),
                                                     .text = formatNumber(point.thicknessMm) + " mm",
                                                     .anchor = {0.5, 1},
                                                     .sizePx = 11,
                                                     .boxed = true});
                continue;
            }
            // Triangles take the colour at their centres, which would lose a dab on a large one.
            if (const Triangle under = session.posed().triangle(*number);
                under.area() > point.radiusM * point.radiusM / 2) {
                std::vector<Vec3> rim;
                for (int angleDeg = 0; angleDeg < 360; angleDeg += 20) {
                    rim.push_back(atM + rotationAbout(under.normal(), angleDeg) * perpendicular(under.normal()) *
                                            (point.radiusM * 0.8));
                }
                addPolygon(builder, rim, withAlpha(colour, 190), colours::none);
            }
        }
    }
}

} // namespace glacis
