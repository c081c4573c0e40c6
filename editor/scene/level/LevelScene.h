#pragma once

#include "editor/scene/Scene.h"
#include "editor/scene/level/GroundTiles.h"
#include "editor/scene/level/ObjectDrawing.h"
#include "editor/tools/level/LevelTool.h"

namespace glacis {

/// What is worked out about a level in the background. Each may be null, or a moment behind.
struct LevelPictures {
    SharedWash wash;
    std::shared_ptr<const Image> minimap;
};

/// Draws one level again and again. After an edit, the work is that of the ground that changed.
class LevelDrawing {
public:
    std::shared_ptr<const WorldDrawing> draw(const LevelBench& bench, bool showsGrid, const SharedWash& wash,
                                             Quality quality);

private:
    /// All but the camera that decides where things stand and how they look.
    struct Contents {
        std::uint64_t revision = 0;
        LayerSet hidden;
        Garage garage;
        std::shared_ptr<const std::vector<Actor>> actors;
        Quality quality = Quality::Low;
        bool operator==(const Contents&) const = default;
    };
    using Key = std::tuple<Contents, Camera, LevelSelection, SharedWash, std::optional<double>, std::optional<double>>;

    GroundTiles tiles_;
    ObjectDrawing objects_;
    Memo<std::pair<Contents, Bounds>, std::shared_ptr<const ShadowCasters>> shadows_;
    Memo<Key, std::shared_ptr<const WorldDrawing>> world_;
};

Scene levelScene(const LevelBench& bench, const LevelToolSettings& tools, const LevelFeedback& feedback,
                 LevelDrawing& drawing, Quality quality, const LevelPictures& pictures = {});

/// For the status bar: the place, height, slope and surface under the pointer.
std::string describeGround(const LevelBench& bench, const LevelFeedback& feedback, const SharedWash& wash);

} // namespace glacis
