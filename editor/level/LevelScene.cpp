#include "editor/level/LevelScene.h"

#include "editor/level/LevelHud.h"
#include "editor/level/LevelOverlay.h"
#include "editor/level/terrain/GrassDrawing.h"
#include "editor/level/terrain/HillShade.h"
#include "editor/render/Hud.h"

namespace glacis {
namespace {

/// Returns a shadowed region in front of the camera. It moves in steps, so shadows neither crawl nor redraw often.
Bounds shadowedBounds(const LevelSession& session, double wantedM) {
    const Camera& camera = session.view.camera;
    const double reachM = std::exp2(std::ceil(std::log2(wantedM) * 2) / 2);
    const Vec2 ahead = onMap(camera.target - camera.eye());
    const double aheadM = std::min(std::max(glm::length(ahead), reachM * 0.6), reachM * 1.1);
    const Vec2 centreM = onMap(camera.eye()) + ahead * (aheadM / (glm::length(ahead) + 1e-3));
    const Vec3 middleM = session.onGround(glm::round(centreM / (reachM / 4)) * (reachM / 4));
    return {middleM - reachM / std::sqrt(3.0), middleM + reachM / std::sqrt(3.0)};
}

} // namespace

void LevelDrawing::addSurfaces(const LevelSession& session, WorldDrawing& world) {
    const std::vector<SurfaceType>& types = session.level().surfaces.types;
    textures_.resize(types.size());
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (auto& [known, texture] = textures_[i];
            !texture || known.images != types[i].images || known.pattern != types[i].pattern) {
            textures_[i] = {types[i], textureOf(types[i])};
        }
        world.surfaces.push_back({textures_[i].second, types[i].colour, types[i].repeatM});
    }
}

/// After an edit, the hills' shadows are worked out in the background, and a later frame takes them up.
void LevelDrawing::followHills(const LevelSession& session) {
    const Terrain& ground = session.ground();
    const Vec3 towardSun = session.level().sky.towardSun();
    if (nextHillShade_.valid() && nextHillShade_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        hillShade_ = nextHillShade_.get();
    }
    if (std::exchange(shadedSun_, towardSun) != towardSun) {
        nextHillShade_ = {};
        shadedGround_ = ground;
        hillShade_ = shadeHills(ground, towardSun);
    } else if (!nextHillShade_.valid() && !session.document.hasDraft() &&
               !ground.chunks.differences(shadedGround_.chunks).empty()) {
        shadedGround_ = ground;
        nextHillShade_ = std::async(std::launch::async, shadeHills, ground, towardSun);
    }
}

std::shared_ptr<const WorldDrawing> LevelDrawing::draw(const LevelSession& session, bool showsGrid,
                                                       const SharedGroundOverlay& groundOverlay, Quality quality) {
    const LevelView& view = session.view;
    const Camera& camera = view.camera;
    const Terrain& ground = session.ground();
    followHills(session);
    const Contents contents{session.document.revision(), view.hidden, session.vehicleCache, session.actors, quality,
                            session.displacedM.size(),   hillShade_,  view.analysis};
    const std::optional<double> gridM = showsGrid ? std::optional(ground.chunkM()) : std::nullopt;
    const std::optional<double> contourM = view.showsContours ? std::optional(view.contourM) : std::nullopt;
    return world_.get({contents, camera, view.selection, groundOverlay, gridM, contourM}, [&] {
        const bool isHigh = quality == Quality::High;
        const ObjectBudget budget = isHigh ? ObjectBudget{900'000, 0.15, 60, 250'000, 500'000}
                                           : ObjectBudget{30'000, 0.02, 150, 10'000, 20'000, true};
        const Frustum frustum(camera, view.hidden.has(LevelLayer::Terrain) ? nullptr : &ground);
        GroundTiles::View cover = tiles_.cover(ground, GroundStyle::of(session.level(), view.hidden, groundOverlay),
                                               frustum, isHigh ? 480 : 80);
        const Level& level = session.level();
        WorldDrawing world{.hillShade = hillShade_,
                           .light = Daylight::of(level.sky),
                           .hasWater = level.waterM || !level.waters.empty(),
                           .hasOverlay = groundOverlay != nullptr,
                           .waterM = level.waterM,
                           .gridM = gridM,
                           .contourM = contourM};
        addSurfaces(session, world);
        if (!view.hidden.has(LevelLayer::Terrain)) {
            world.tiles = std::move(cover.tiles);
        }
        objects_.draw(session, frustum, cover.places, budget, world);
        const double aboveM = std::abs(camera.eye().y - session.onGround(onMap(camera.eye())).y);
        const double shadowReachM =
            isHigh ? std::clamp(camera.distanceM * 1.2, 250.0, 700.0) : std::clamp(camera.distanceM * 0.8, 45.0, 180.0);
        const Bounds shadowedM = shadowedBounds(session, shadowReachM);
        if (isHigh) {
            world.cascadesM = {shadowedBounds(session, shadowReachM / 11), shadowedBounds(session, shadowReachM / 3.5)};
            if (std::optional<InstanceBatch> grass = groundOverlay || world.tiles.empty()
                                                         ? std::nullopt
                                                         : grassInView(session.level(), ground, frustum)) {
                world.batches.push_back(std::move(*grass));
            }
        }
        const bool hasShadows = aboveM < shadowedM.radius() * 3;
        world.shadows = shadows_.get({contents, hasShadows ? shadowedM : Bounds{}}, [&] {
            return hasShadows ? objects_.shadowsWithin(session, shadowedM, budget)
                              : std::make_shared<const ShadowCasters>(ShadowCasters{shadowedM});
        });
        Bounds wholeM = tiles_.boundsM();
        wholeM.add(camera.target);
        const double farM = glm::distance(camera.eye(), wholeM.centre()) + wholeM.radius() + 1000;
        // A zoomed view needs its depth precision in the distance, and sees nothing that is near.
        const double nearestM =
            0.25 * std::clamp(std::pow(Camera{}.fieldOfViewDeg / camera.fieldOfViewDeg, 2), 1.0, 24.0);
        world.depthM = {camera.orthographic ? -farM : std::max(std::min(aboveM, camera.distanceM) / 12, nearestM),
                        farM};
        world.hazeM = std::max(std::max(3400.0, wholeM.radius() * 1.5) * world.light.visibility,
                               camera.distanceM * (camera.orthographic ? 30 : 8 * std::sqrt(world.light.visibility)));
        return std::make_shared<const WorldDrawing>(std::move(world));
    });
}

Scene levelScene(const LevelSession& session, const LevelToolSettings& tools, const LevelFeedback& feedback,
                 LevelDrawing& drawing, Quality quality, const LevelPictures& pictures) {
    const LevelView& view = session.view;
    Scene scene{.camera = view.camera,
                .world = drawing.draw(session, view.showsGrid || tools.tool == LevelToolKind::Chunks,
                                      pictures.groundOverlay, quality)};
    const LevelOverlayBuilder builder(session, scene.overlay);
    addThingsOverlay(builder);
    addLevelToolOverlay(builder, tools, feedback);
    addAnalysisLegend(scene.overlay, session, pictures.groundOverlay);
    addMinimap(scene.overlay, session, pictures.minimap);
    addViewCube(scene.overlay, view.camera, feedback.viewCubeSide, CubeNames::Compass);
    return scene;
}

std::string describeGround(const LevelSession& session, const LevelFeedback& feedback,
                           const SharedGroundOverlay& groundOverlay) {
    const std::optional<GroundPoint> ground =
        feedback.groundM ? groundAt(session.ground(), onMap(*feedback.groundM)) : std::nullopt;
    if (!ground) {
        return feedback.place ? fmt::format("Cell {}, {}", feedback.place->x, feedback.place->z) : "";
    }
    const Vec3& at = ground->positionM;
    const std::string answer = groundOverlay ? groundOverlay->keys[groundOverlay->answerAt(onMap(at))].meaning : "";
    return fmt::format("{}x {:.0f}, z {:.0f} · {} m high · {:.0f}° · {}",
                       answer.empty() ? "" : answer.substr(0, answer.find(':')) + " · ", at.x, at.z, formatNumber(at.y),
                       ground->slopeDeg(), session.level().surfaces.type(ground->mix.strongest()).name);
}

} // namespace glacis
