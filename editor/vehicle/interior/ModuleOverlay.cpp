#include "editor/vehicle/interior/ModuleOverlay.h"

namespace glacis {

namespace {

/// An ellipsoid that is swept from one point to another, in a box's own space.
struct Limb {
    Vec3 from{0};
    Vec3 to{0};
    Vec3 radii{0};
};

Rgba shaded(Rgba colour, double shade) {
    return {Vec3(colour) * shade, colour.a};
}

/// The outline is made of the limb's furthest point in each direction across the view.
void addLimb(const OverlayBuilder& builder, const Transform& placement, const Limb& limb, Rgba colour) {
    constexpr int steps = 20;
    const Camera& camera = builder.camera();
    Overlay::Polygon outline{.fill = colour, .edge = shaded(colour, 0.45)};
    for (int step = 0; step < steps; ++step) {
        const double turnRad = glm::radians(360.0 * step / steps);
        const Vec3 way = (camera.right() * std::cos(turnRad) + camera.up() * std::sin(turnRad)) * placement.rotation;
        const Vec3 end = glm::dot(limb.to - limb.from, way) > 0 ? limb.to : limb.from;
        if (const std::optional<Vec2> at =
                camera.project(placement.point(end + limb.radii * glm::normalize(limb.radii * way)))) {
            outline.points.push_back(*at);
        }
    }
    builder.overlay().add(std::move(outline));
}

/// A person who sits facing +Z, in a cube from -0.5 to 0.5.
std::vector<Limb> seatedFigure() {
    std::vector<Limb> limbs{{{0, 0.39, -0.2}, {0, 0.39, -0.2}, {0.2, 0.105, 0.18}},
                            {{0, -0.05, -0.27}, {0, 0.17, -0.28}, {0.36, 0.115, 0.21}}};
    for (const double side : {1, -1}) {
        const Vec3 flip(side, 1, 1);
        const Vec3 knee = flip * Vec3(0.22, -0.07, 0.34);
        const Vec3 elbow = flip * Vec3(0.4, 0.04, -0.12);
        limbs.insert(limbs.end(), {{flip * Vec3(0.2, -0.12, -0.22), knee, {0.17, 0.07, 0.13}},
                                   {knee, flip * Vec3(0.22, -0.44, 0.36), {0.13, 0.055, 0.1}},
                                   {flip * Vec3(0.38, 0.21, -0.27), elbow, {0.11, 0.047, 0.085}},
                                   {elbow, flip * Vec3(0.24, 0.1, 0.26), {0.09, 0.04, 0.07}}});
    }
    return limbs;
}

void addMesh(const OverlayBuilder& builder, const Box& box, const Transform& placement, Rgba colour) {
    const Camera& camera = builder.camera();
    std::vector<Triangle> placed;
    for (const Triangle& t : box.mesh.triangles()) {
        placed.push_back(
            {placement.point(t.a * box.sizeM), placement.point(t.b * box.sizeM), placement.point(t.c * box.sizeM)});
    }
    std::ranges::sort(placed, {}, [&](const Triangle& t) { return -glm::dot(t.centre(), camera.forward()); });
    for (const Triangle& t : placed) {
        const std::array corners{camera.project(t.a), camera.project(t.b), camera.project(t.c)};
        if (corners[0] && corners[1] && corners[2]) {
            builder.overlay().add(
                Overlay::Polygon{{*corners[0], *corners[1], *corners[2]},
                                 shaded(colour, 0.5 + 0.5 * std::abs(glm::dot(t.normal(), camera.forward())))});
        }
    }
}

/// Trims a box along whichever of its own axes is nearest to the plane's normal.
Bounds boundsShortOf(const CutPlane& cut, const Box& box, const Transform& placement) {
    Bounds bounds = box.ownBounds();
    const Vec3 normal = cut.normal * placement.rotation;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(normal[axis]) > 0.75) {
            (normal[axis] > 0 ? bounds.max : bounds.min)[axis] =
                std::clamp(-cut.heightOf(placement.translation) / normal[axis], bounds.min[axis], bounds.max[axis]);
        }
    }
    return bounds;
}

void addSolid(const OverlayBuilder& builder, const Box& box, const Transform& placement, Rgba colour,
              const CutPlane& cut) {
    if (box.shape == BoxShape::Mesh) {
        addMesh(builder, box, placement, colour);
    } else if (box.module == ModuleType::Crew) {
        std::vector<Limb> limbs = seatedFigure();
        const Vec3 sight = builder.camera().forward() * placement.rotation * box.sizeM;
        std::ranges::sort(limbs, {}, [&](const Limb& limb) { return -glm::dot(limb.from + limb.to, sight); });
        for (const Limb& limb : limbs) {
            addLimb(builder, placement, {limb.from * box.sizeM, limb.to * box.sizeM, limb.radii * box.sizeM},
                    withAlpha(shaded(colour, 0.9), static_cast<std::uint8_t>(std::min(colour.a * 2, 240))));
        }
    } else if (box.shape == BoxShape::Capsule) {
        const auto [radiiM, endM] = box.capsuleRadiiAndEndM();
        addLimb(builder, placement, {-endM, endM, radiiM}, colour);
    } else {
        builder.faces(placement, boundsShortOf(cut, box, placement), colour);
    }
}

} // namespace

void addModulesOverlay(const OverlayBuilder& builder, const PosedVehicle& posed,
                       const std::function<ModuleLook(const Box&)>& lookOf, const CutPlane& cut) {
    const Camera& camera = builder.camera();
    std::vector<std::tuple<const Box*, Transform, ModuleLook>> boxes;
    for (const Box& box : posed.vehicle().boxes) {
        if (ModuleLook look = lookOf(box); look.colour.a > 0) {
            boxes.emplace_back(&box, posed.transformOf(box.part) * box.placement(), std::move(look));
        }
    }
    std::ranges::stable_sort(boxes, {}, [&](const auto& entry) {
        return -glm::dot(std::get<Transform>(entry).translation, camera.forward());
    });
    for (const auto& [box, placement, look] : boxes) {
        addSolid(builder, *box, placement, look.colour, cut);
    }
    constexpr double linePx = 22;
    for (const auto& [box, placement, look] : boxes) {
        // A caption stands over a person's head.
        const std::optional<Vec2> wanted =
            camera.project(placement.point(axisY * (box->module == ModuleType::Crew ? box->sizeM.y * 0.62 : 0)));
        if (!wanted || look.caption.empty()) {
            continue;
        }
        Overlay::Label caption{
            .at = *wanted, .text = look.caption, .colour = withAlpha(look.colour, 255), .sizePx = 11, .boxed = true};
        while (builder.overlay().isTaken(caption)) {
            caption.at.y += box->module == ModuleType::Crew ? -linePx : linePx;
        }
        builder.overlay().add(
            Overlay::Line{.points = {*wanted, caption.at}, .colour = withAlpha(look.colour, 160), .widthPx = 1});
        builder.overlay().add(std::move(caption));
    }
}

} // namespace glacis
