#include "editor/level/LevelOverlay.h"

#include "editor/level/LevelHud.h"

namespace glacis {
namespace {

struct NameTag {
    Vec2 pixel{0};
    std::string text;
    Rgba colour{0};
    double rank = 0; ///< Tags with the lowest rank are shown first.
};

/// Adds as many tags as fit without overlapping.
void addNameTags(Overlay& overlay, std::vector<NameTag> tags) {
    constexpr std::size_t mostTags = 30;
    std::ranges::sort(tags, {}, &NameTag::rank);
    std::vector<const NameTag*> shown;
    for (const NameTag& tag : tags) {
        const auto covers = [&](const NameTag* other) {
            const Vec2 gap = glm::abs(other->pixel - tag.pixel);
            return gap.y < 22 && gap.x < static_cast<double>(other->text.size() + tag.text.size()) * 3.2 + 14;
        };
        if (shown.size() < mostTags && std::ranges::none_of(shown, covers)) {
            shown.push_back(&tag);
            overlay.add(Overlay::Label{.at = tag.pixel,
                                       .text = tag.text,
                                       .colour = tag.colour,
                                       .anchor = {0.5, 1},
                                       .sizePx = 11,
                                       .boxed = true});
        }
    }
}

void addUnitOverlay(const LevelOverlayBuilder& builder, const Unit& unit, std::vector<NameTag>& tags) {
    const LevelSession& session = builder.session;
    const bool isSelected = std::ranges::count(session.view.selection.units, unit.id) > 0;
    const Rgba colour = isSelected ? colours::accent : colourOfTeam(unit.team);
    if (!unit.waypointsM.empty() && (isSelected || session.level().units.size() <= 40)) {
        std::vector<Vec2> route{unit.atM};
        route.insert(route.end(), unit.waypointsM.begin(), unit.waypointsM.end());
        builder.drape(route, withAlpha(colour, isSelected ? 255 : 220), isSelected ? 2.5 : 1.5,
                      isSelected ? OverlayBuilder::Depth::Tested : OverlayBuilder::Depth::Hidden);
    }
    const Vec3 atM = session.onGround(unit.atM);
    const UnitVehicle& vehicle = *session.vehicleCache[unit.vehicle];
    const std::optional<Vec2> pixel = builder.pixelOf(atM + axisY);
    if (!pixel) {
        return;
    }
    // A unit that is too small to make out is drawn as an arrow along its heading.
    const double metresPerPx = builder.camera().metresPerPixel(atM);
    if (vehicle.footprintM.y < metresPerPx * 16) {
        const Vec2 ahead = turnedOnMap(towardHeading(unit.headingDeg), -builder.camera().azimuthDeg);
        builder.overlay().addArrowHead(*pixel, *pixel + ahead * 8.0, colour, 14);
    }
    const std::string role = unit.role == UnitRole::Player && unit.name != "Player" ? " · player" : "";
    tags.push_back(
        {*pixel - Vec2(0, 9 + vehicle.topM / metresPerPx), unit.name + role, colour, isSelected ? 0 : metresPerPx});
}

void addMarkerOverlay(const LevelOverlayBuilder& builder, const Marker& marker, std::vector<NameTag>& tags) {
    const bool isSelected = std::ranges::count(builder.session.view.selection.markers, marker.id) > 0;
    const Rgba colour = isSelected                                                 ? colours::accent
                        : marker.kind == MarkerKind::Objective && marker.team == 0 ? colours::path
                                                                                   : colourOfTeam(marker.team);
    builder.drape(marker.outlineM(), colour, isSelected ? 2.2 : 1.4,
                  isSelected ? OverlayBuilder::Depth::Tested : OverlayBuilder::Depth::Hidden);
    const Vec3 atM = builder.session.onGround(marker.atM);
    const std::optional<Vec2> foot = builder.pixelOf(atM);
    if (!foot) {
        return;
    }
    const double metresPerPx = builder.camera().metresPerPixel(atM);
    if (marker.kind == MarkerKind::Spawn || isSelected) {
        const Vec3 tipM = atM + atHeight(towardHeading(marker.headingDeg), 0) * (metresPerPx * 28);
        builder.arrowHead(atM, tipM, colour, 9);
    }
    Overlay& overlay = builder.overlay();
    overlay.add(Overlay::Line{.points = {*foot, *foot - Vec2(0, 24)}, .colour = colour, .outlined = true});
    if (marker.kind == MarkerKind::Sight) {
        overlay.add(Overlay::Disc{*foot - Vec2(0, 18), 7, colour, colours::backing});
        overlay.add(Overlay::Disc{*foot - Vec2(0, 18), 3, colours::backing});
    } else {
        overlay.add(Overlay::Polygon{
            {*foot - Vec2(0, 24), *foot + Vec2(13, -19), *foot - Vec2(0, 14)}, colour, colours::backing});
    }
    overlay.add(Overlay::Disc{*foot, 4, colour, colours::backing});
    tags.push_back({*foot - Vec2(0, 27), marker.name, colour, isSelected ? 0 : metresPerPx * 1.2});
}

} // namespace

LevelOverlayBuilder::LevelOverlayBuilder(const LevelSession& shown, Overlay& overlay)
    : OverlayBuilder(
          shown.view.camera,
          [&shown](const Vec3& point) {
              // The ground that is drawn far off is coarser than the true one, so a point is given some slack.
              const Vec3 raised = point + axisY * (shown.view.camera.metresPerPixel(point) * 2);
              const Ray ray = shown.view.camera.rayToward(raised);
              return !distanceToGround(shown.ground(), ray, glm::distance(ray.origin, raised));
          },
          overlay, 24),
      session(shown) {}

std::optional<Vec2> LevelOverlayBuilder::pixelOf(const Vec3& pointM) const {
    const std::optional<Vec2> pixel = camera().project(pointM);
    return pixel && glm::clamp(*pixel, Vec2(-10), camera().viewportPx + 10.0) == *pixel ? pixel : std::nullopt;
}

void LevelOverlayBuilder::drape(std::span<const Vec2> pointsM, Rgba colour, double widthPx, Depth depth) const {
    constexpr double stepPx = 12;
    std::vector<Vec3> draped;
    for (std::size_t i = 0; i < pointsM.size(); ++i) {
        const Vec3 toM = session.onGround(pointsM[i]);
        const Vec3 fromM = i > 0 ? draped.back() : toM;
        const double metresPerPx =
            std::min(std::abs(camera().metresPerPixel(fromM)), std::abs(camera().metresPerPixel(toM)));
        const double stepM = std::max(metresPerPx * stepPx, session.ground().cellM);
        const auto steps = static_cast<int>(std::clamp(glm::distance(fromM, toM) / stepM, 1.0, 80.0));
        for (int step = 1; step <= steps; ++step) {
            draped.push_back(session.onGround(onMap(glm::mix(fromM, toM, static_cast<double>(step) / steps))));
        }
    }
    line(draped, colour, widthPx, depth);
}

void LevelOverlayBuilder::ring(const Vec2& centreM, double radiusM, Rgba colour, double widthPx) const {
    drape(Marker{.shape = ZoneShape::Circle, .atM = centreM, .sizeM = Vec2(radiusM * 2)}.outlineM(), colour, widthPx,
          Depth::OnTop);
}

void addThingsOverlay(const LevelOverlayBuilder& builder) {
    const Level& level = builder.session.level();
    const LevelView& view = builder.session.view;
    std::vector<NameTag> tags;
    // Each outline is tested against the ground as it is drawn, which is too slow for thousands.
    const std::span outlined =
        std::span(view.selection.shapes).first(std::min<std::size_t>(view.selection.shapes.size(), 800));
    forEachShapeAmong(level, outlined, [&]<typename Thing>(const Thing& shape) {
        const double stepM = std::max(view.camera.metresPerPixel(view.camera.target) * 14, 1.0);
        if constexpr (Drawable<Thing>) {
            builder.drape(lineOf(shape, stepM), colours::accent, 2,
                          shape.isClosed() ? OverlayBuilder::Depth::OnTop : OverlayBuilder::Depth::Tested);
        } else {
            const Prefab* prefab = findById(level.prefabs, shape.prefab);
            double reachM = stepM;
            for (const Vec2& point : prefab != nullptr ? pointsOf(*prefab->content) : std::vector<Vec2>()) {
                reachM = std::max(reachM, glm::length(point) + 1);
            }
            builder.ring(shape.atM, reachM, colours::accent, 2);
        }
    });
    if (!view.hidden.has(LevelLayer::Markers)) {
        std::ranges::for_each(level.markers, [&](const Marker& marker) { addMarkerOverlay(builder, marker, tags); });
    }
    if (!view.hidden.has(LevelLayer::Units)) {
        std::ranges::for_each(level.units, [&](const Unit& unit) { addUnitOverlay(builder, unit, tags); });
    }
    addNameTags(builder.overlay(), std::move(tags));
}

} // namespace glacis
