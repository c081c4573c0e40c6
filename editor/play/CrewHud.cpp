#include "editor/play/PlayScene.h"
#include "sim/model/Rig.h"

namespace glacis {

namespace {

constexpr Vec2 crewPanelPx(268, 76);

Rgba colourOfHealth(const Box& box, const Damage& damage) {
    if (std::ranges::count(damage.fires, box.id, &Damage::Fire::box) > 0) {
        return hexColour(0xFF9A33);
    }
    return damage.condition.isBroken(box)         ? hexColour(0xFF3B30)
           : damage.condition.takenBy(box.id) > 0 ? hexColour(0xFFC72C)
           : box.module == ModuleType::Crew       ? colours::text
                                                  : hexColour(0x55616F);
}

/// The vehicle from above, facing right.
void addPlan(Overlay& overlay, const Vec2& middlePx, const VehicleType& type, const UnitState& state) {
    const Vec3 sizeM = type.chassisM.size();
    const double pxPerM = std::min(136 / sizeM.z, 62 / sizeM.x);
    const auto onPlan = [&](const Vec3& point) {
        const Vec3 offM = point - type.chassisM.centre();
        return middlePx + Vec2(offM.z, -offM.x) * pxPerM;
    };
    const PartTransforms posed = poseParts(type.vehicle, state.pose);
    for (const bool isCrew : {false, true}) {
        for (const Box& box : type.vehicle.boxes) {
            const Transform placement = posed[box.part] * box.placement();
            const Rgba colour = colourOfHealth(box, *state.damage);
            if (isCrew && box.module == ModuleType::Crew) {
                overlay.add(Overlay::Disc{onPlan(placement.translation), 4.5, colour, colours::backing});
            } else if (!isCrew && box.module != ModuleType::Crew && box.module != ModuleType::Barrel) {
                Overlay::Polygon outline{.fill = withAlpha(colour, 220), .edge = colours::backing};
                for (const Vec2& corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, -1), Vec2(-1, 1)}) {
                    outline.points.push_back(onPlan(placement.point(atHeight(corner, 0) * box.sizeM / 2.0)));
                }
                overlay.add(std::move(outline));
            }
        }
    }
}

} // namespace

void addCrewPanel(Overlay& overlay, const Vec2& footPx, const PlaySession& session) {
    const VehicleType& type = *session.hero().type;
    const UnitState& state = session.heroState();
    const Damage& damage = *state.damage;
    const bool hasInterior = std::ranges::count(type.vehicle.boxes, BoxKind::Module, &Box::kind) > 0;
    const Vec2 corner = footPx - Vec2(0, hasInterior ? crewPanelPx.y : 0);
    if (hasInterior) {
        overlay.add(Overlay::Panel{corner, crewPanelPx});
        addPlan(overlay, corner + Vec2(78, crewPanelPx.y / 2), type, state);
    }
    for (Vec2 at = corner + Vec2(158, 14); const CrewRole role : allOf<CrewRole>()) {
        if (const Box* holder = findById(type.vehicle.boxes, damage.seat(role).holder)) {
            const double waitS = damage.seat(role).takenAtS - session.playback.timeS();
            const bool isEmpty = damage.lacks(role) && !state.wreckedAtS;
            overlay.addText(
                at, capitalised(nameOf(role)) + (isEmpty ? fmt::format(": {:.0f} s", std::max(waitS, 0.0)) : ""),
                isEmpty ? colours::error : colourOfHealth(*holder, damage), isEmpty);
            at.y += 16;
        }
    }
    std::vector<std::string> broken;
    for (const Box& box : type.vehicle.boxes) {
        if (damage.condition.isBroken(box)) {
            broken.push_back(fmt::format("{:.20}", box.name));
        }
    }
    if (state.wreckedAtS || !broken.empty()) {
        overlay.add(Overlay::Label{
            .at = corner - Vec2(0, 5),
            .text = state.wreckedAtS
                        ? (session.peer ? "Destroyed. Ctrl+3: look around · Esc: leave"
                                        : "Destroyed. Esc: restart or leave")
                        : fmt::format("{}Broken: {}", damage.fires.empty() ? "" : "On fire. ", fmt::join(broken, ", ")),
            .colour = colours::error,
            .anchor = {0, 1},
            .boxed = true});
    }
}

} // namespace glacis
