#pragma once

#include "editor/level/LevelTool.h"
#include "editor/level/objects/ObjectDrawing.h"
#include "editor/level/terrain/GroundTiles.h"
#include "editor/render/Scene.h"

#include <future>

namespace glacis {

/// Results that are computed for a level in the background. Each may be null, or slightly out of date.
struct LevelPictures {
    SharedGroundOverlay groundOverlay;
    std::shared_ptr<const Image> minimap;
};

/// Builds a level's drawing for each frame, with caches, so that an edit rebuilds only the ground that changed.
class LevelDrawing {
public:
    std::shared_ptr<const WorldDrawing> draw(const LevelSession& session, bool showsGrid,
                                             const SharedGroundOverlay& groundOverlay, Quality quality);

private:
    /// Everything, apart from the camera, that decides where objects stand and how they look.
    struct Contents {
        std::uint64_t revision = 0;
        LayerSet hidden;
        VehicleCache vehicleCache;
        std::shared_ptr<const std::vector<Actor>> actors;
        Quality quality = Quality::Low;
        std::size_t displaced = 0;
        std::shared_ptr<const HillShade> hillShade;
        TerrainAnalysis analysis = TerrainAnalysis::None;
        bool operator==(const Contents&) const = default;
    };
    using Key =
        std::tuple<Contents, Camera, LevelSelection, SharedGroundOverlay, std::optional<double>, std::optional<double>>;

    void followHills(const LevelSession& session);
    void addSurfaces(const LevelSession& session, WorldDrawing& world);

    std::vector<std::pair<SurfaceType, std::shared_ptr<const SurfaceTexture>>> textures_;
    std::shared_ptr<const HillShade> hillShade_;
    std::future<std::shared_ptr<const HillShade>> nextHillShade_;
    Terrain shadedGround_;
    Vec3 shadedSun_{0};
    GroundTiles tiles_;
    ObjectDrawing objects_;
    Memo<std::pair<Contents, Bounds>, std::shared_ptr<const ShadowCasters>> shadows_;
    Memo<Key, std::shared_ptr<const WorldDrawing>> world_;
};

Scene levelScene(const LevelSession& session, const LevelToolSettings& tools, const LevelFeedback& feedback,
                 LevelDrawing& drawing, Quality quality, const LevelPictures& pictures = {});

/// Returns the status bar's text: the position, height, slope and surface under the pointer.
std::string describeGround(const LevelSession& session, const LevelFeedback& feedback,
                           const SharedGroundOverlay& groundOverlay);

} // namespace glacis
