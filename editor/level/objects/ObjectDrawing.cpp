#include "editor/level/objects/ObjectDrawing.h"

#include "sim/core/Noise.h"

#include <tbb/parallel_for.h>

#include <set>

namespace glacis {

/// An object that is large enough on the screen to be drawn as a mesh.
struct ObjectDrawing::Candidate {
    double sizePx = 0;
    const std::shared_ptr<const DetailedModel>* model = nullptr;
    bool isTree = false;
    Instance instance;
    const Standing* standing = nullptr; ///< Null for a unit, which has no sprite.

    static Candidate of(double sizePx, const Look& look, const Standing& s) {
        const glm::vec3& at = s.positionM;
        return {sizePx,
                &look.model,
                look.isTree,
                {{{{s.ahead.y, 0, s.ahead.x, at.x}, {0, s.scale, 0, at.y}, {-s.ahead.x, 0, s.ahead.y, at.z}}},
                 s.shade,
                 s.isSelected ? 1.0F : 0.0F},
                &s};
    }
};

class ObjectDrawing::Batcher {
public:
    Batcher(ObjectDrawing& owner, std::vector<InstanceBatch>& batches) : owner_(owner), batches_(batches) {}

    /// Adds the candidate to its batch, and returns its triangle count.
    double add(const Candidate& candidate, std::size_t detail) {
        const std::shared_ptr<const DetailedModel>& model = *candidate.model;
        const auto [entry, isNew] = places_.try_emplace({model.get(), detail}, batches_.size());
        if (isNew) {
            batches_.push_back({model, owner_.texturesOf(model), candidate.isTree, detail});
        }
        batches_[entry->second].instances.push_back(candidate.instance);
        return model->mesh(detail).triangleCount();
    }

private:
    ObjectDrawing& owner_;
    std::vector<InstanceBatch>& batches_;
    std::map<std::pair<const DetailedModel*, std::size_t>, std::size_t> places_;
};

namespace {

/// Whether a tree stands between the eye and what it watches. One that is about to be rammed does not.
bool isInTheWay(const DetailedModel& tree, const Instance& instance, const Vec3& eyeM, const Vec3& watchedM) {
    constexpr double marginM = 1;
    const Mat4 placement = glm::transpose(Mat4(instance.rows[0], instance.rows[1], instance.rows[2], {0, 0, 0, 1}));
    const Vec2 wayM = onMap(watchedM - eyeM);
    if (glm::dot(onMap(transformed(placement, tree.boundsM.centre()) - watchedM), wayM) > 0) {
        return false;
    }
    const std::optional<Passage> passage =
        passageThrough(tree.boundsM.transformed(placement).grown(marginM), {eyeM, watchedM - eyeM});
    return passage && passage->leaveM > 0 && passage->enterM < 1;
}

void noteWaterLevels(const Level& level, const Terrain& ground, std::vector<InstanceBatch>& batches) {
    for (InstanceBatch& batch : batches) {
        for (Instance& instance : batch.isFoliage ? std::span<Instance>() : batch.instances) {
            instance.waterM = static_cast<float>(
                waterLevelAt(level, ground, {instance.rows[0].w, instance.rows[2].w}).value_or(instance.waterM));
        }
    }
}

/// The share of a chunk's sprites that are drawn, if its objects look that large.
double spriteShareAt(double sizePx, double leastPx) {
    return std::min(sizePx * sizePx / (leastPx * leastPx), 1.0);
}

/// Below this size, fewer sprites are drawn and each is larger, so that they cover the same area. `seen` pairs each
/// chunk with the size in pixels of a typical object in it.
double leastSpritePx(const auto& seen, double mostSprites) {
    double leastPx = 1.5;
    for (double total = infinity; total > mostSprites && leastPx < 200;) {
        leastPx *= 1.2;
        total = 0;
        for (const auto& [chunk, sizePx] : seen) {
            total += static_cast<double>(chunk->objects.size()) * spriteShareAt(sizePx, leastPx);
        }
    }
    return leastPx;
}

} // namespace

void ObjectDrawing::follow(const LevelSession& session) {
    static const std::shared_ptr<const DetailedModel> unknown = placeholderModel(Vec3(2));
    structures_.follow(session);
    light_ = Daylight::of(session.level().sky);
    std::vector<Look> looks{{unknown}};
    std::map<KindId, std::uint32_t> lookOfKind;
    for (const ObjectKind& kind : session.level().kinds) {
        lookOfKind[kind.id] = static_cast<std::uint32_t>(looks.size());
        looks.push_back({kind.shape, kind.isTree(), !session.view.hidden.has(layerOf(kind))});
    }
    if (looks != looks_ || lookOfKind != lookOfKind_) {
        chunks_.clear();
        looks_ = std::move(looks);
        lookOfKind_ = std::move(lookOfKind);
    }
    // Evict the textures of models that only this cache still holds.
    std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
    if (selected_ != session.view.selection.objects) {
        for (const std::shared_ptr<const ObjectList>& list : {selected_, session.view.selection.objects}) {
            std::ranges::for_each(list ? *list : std::span<const LevelObject>(),
                                  [this](const LevelObject& object) { chunks_.erase(object.chunk); });
        }
        selected_ = session.view.selection.objects;
    }
    std::erase_if(chunks_, [](const auto& entry) { return entry.second.hasStack; });
}

const ObjectDrawing::ChunkObjects* ObjectDrawing::objectsAt(const Terrain& ground, GridPoint place) {
    const SharedChunk& chunk = ground.chunks.at(place);
    if (!chunk || !chunk->instances) {
        return nullptr;
    }
    ChunkObjects& kept = chunks_[place];
    if (kept.chunk == chunk) {
        return &kept;
    }
    kept = {chunk};
    for (const PropInstance& instance : chunk->objects()) {
        const auto found = lookOfKind_.find(instance.kind);
        const std::uint32_t look = found != lookOfKind_.end() ? found->second : 0;
        if (!looks_[look].isShown) {
            continue;
        }
        const Vec3 positionM = positionOf(ground, {place, instance});
        const double chance = hashNoise(roundedDown(Vec2(instance.xM, instance.zM) * 64.0), 0);
        kept.objects.push_back(
            {positionM, towardHeading(instance.headingDeg) * double{instance.scale}, instance.scale,
             static_cast<float>(looks_[look].isTree ? 0.78 + 0.44 * chance : 1), look,
             selected_ && std::ranges::binary_search(*selected_, LevelObject{place, instance}, std::less{})});
        const double sizeM = largest(looks_[look].model->boundsM.size()) * instance.scale;
        kept.boundsM.add({positionM - Vec3(sizeM, 0, sizeM) / 2.0, positionM + Vec3(sizeM / 2, sizeM, sizeM / 2)});
        kept.typicalM += static_cast<float>(sizeM);
        kept.hasStack = kept.hasStack || instance.footXM != 0 || instance.footZM != 0;
    }
    kept.typicalM /= static_cast<float>(std::max<std::size_t>(kept.objects.size(), 1));
    std::ranges::sort(kept.objects, {}, [](const Standing& s) {
        return hashNoise(roundedDown(Vec2(s.positionM.x, s.positionM.z) * 8.0), 1);
    });
    return &kept;
}

const TextureImages& ObjectDrawing::texturesOf(const std::shared_ptr<const DetailedModel>& model) {
    TextureImages& textures = textures_[model];
    // The pieces of one vehicle share their images.
    for (auto other = textures_.begin(); !textures && other != textures_.end(); ++other) {
        textures = shareTextures(other->first->model, model->model) ? other->second : nullptr;
    }
    return textures = textures ? textures : decodeTextures(model->model);
}

ObjectDrawing::Sheet ObjectDrawing::drawSheet(double azimuthDeg, double elevationDeg) {
    const auto count = static_cast<int>(looks_.size());
    Image image{Sprite::sheetColumns * Sprite::sidePx,
                (count + Sprite::sheetColumns - 1) / Sprite::sheetColumns * Sprite::sidePx};
    image.pixels.assign(static_cast<std::size_t>(image.width) * image.height, Rgba(0));
    std::vector<TextureImages> textures;
    std::ranges::transform(looks_, std::back_inserter(textures),
                           [this](const Look& look) { return texturesOf(look.model); });
    std::vector<Sprite> sprites(looks_.size());
    std::vector<Silhouette> silhouettes(looks_.size());
    tbb::parallel_for(0, count, [&](int slot) {
        const auto i = static_cast<std::size_t>(slot);
        const ModelPicture picture = drawModelPicture(*looks_[i].model, *textures[i], looks_[i].isTree, azimuthDeg,
                                                      elevationDeg, Sprite::sidePx, light_);
        sprites[i] = {picture.centreM, static_cast<float>(picture.sizeM), static_cast<float>(slot)};
        silhouettes[i] = Silhouette::of(picture.image);
        const GridPoint corner = GridPoint{slot % Sprite::sheetColumns, slot / Sprite::sheetColumns} * Sprite::sidePx;
        for (std::ptrdiff_t y = 0; y < Sprite::sidePx; ++y) {
            std::copy_n(picture.image.pixels.begin() + y * Sprite::sidePx, Sprite::sidePx,
                        image.pixels.begin() + (corner.z + y) * image.width + corner.x);
        }
    });
    return {std::make_shared<const Image>(std::move(image)), std::move(sprites), std::move(silhouettes)};
}

void ObjectDrawing::addUnits(const LevelSession& session, std::vector<Candidate>& candidates,
                             const std::function<double(const Vec3&, double)>& sizePxOf) const {
    for (const Structure* structure : structures_.models()) {
        const std::shared_ptr<const DetailedModel>& model = structure->kind.shape;
        if (const double sizePx =
                sizePxOf(structure->pose.translation, largest(model->boundsM.size()) * structure->scale * 1.3);
            sizePx > 2) {
            const glm::mat4 rows = glm::transpose(structure->placement());
            candidates.push_back({sizePx, &model, structure->kind.isTree(), {{rows[0], rows[1], rows[2]}}});
        }
    }
    for (const Actor& actor : session.actors ? *session.actors : std::span<const Actor>()) {
        const Bounds boundsM = actor.model->boundsM.transformed(actor.placement);
        const double sizeM = std::max(boundsM.radius() * 2, 1.0);
        if (const double sizePx = sizePxOf(boundsM.centre() - axisY * (sizeM / 2), sizeM); sizePx > 1) {
            const glm::mat4 rows = glm::transpose(actor.placement);
            candidates.push_back(
                {sizePx * 2.5, &actor.model, actor.isTree, {{rows[0], rows[1], rows[2]}, actor.shade}});
        }
    }
    for (const Unit& unit :
         session.view.hidden.has(LevelLayer::Units) ? std::span<const Unit>() : session.level().units) {
        const std::shared_ptr<const DetailedModel>& model = session.vehicleCache[unit.vehicle]->shape;
        const Transform stance = session.stanceOf(unit);
        if (const double sizePx = sizePxOf(stance.translation, model->boundsM.radius() * 2); sizePx > 3) {
            const glm::mat4 rows = glm::transpose(stance.matrix());
            const auto selected = static_cast<float>(std::ranges::count(session.view.selection.units, unit.id));
            // A vehicle is looked at more closely than a tree of its size.
            candidates.push_back({sizePx * 2.5, &model, false, {{rows[0], rows[1], rows[2]}, 1, selected}});
        }
    }
}

void ObjectDrawing::draw(const LevelSession& session, const Frustum& frustum, std::span<const GridRect> places,
                         const ObjectBudget& budget, WorldDrawing& world) {
    constexpr double propMeshPx = 7;
    follow(session);
    const Camera& camera = session.view.camera;
    const double azimuthDeg = std::round(camera.azimuthDeg / 20) * 20;
    const double elevationDeg = std::clamp(std::round(camera.elevationDeg / 12) * 12, 0.0, 84.0);
    const Sheet& sheet =
        sheet_.get({looks_, azimuthDeg, elevationDeg, light_}, [&] { return drawSheet(azimuthDeg, elevationDeg); });
    world.spriteSheet = sheet.image;

    std::vector<std::pair<const ChunkObjects*, double>> seen; // Paired with a typical object's size in pixels.
    std::set<GridPoint> visited;
    const Terrain& ground = session.ground();
    for (const GridRect& rect : places) {
        rect.forEach([&](GridPoint place) {
            const ChunkObjects* chunk =
                rect.area() > 1 || visited.insert(place).second ? objectsAt(ground, place) : nullptr;
            if (chunk != nullptr && frustum.touches(chunk->boundsM) && !frustum.isHidden(chunk->boundsM)) {
                seen.emplace_back(chunk, chunk->typicalM * frustum.pixelsPerM(frustum.distanceTo(chunk->boundsM)));
            }
        });
    }
    const double leastPx = leastSpritePx(seen, budget.sprites);

    const auto addSprite = [&](const Standing& s, float growth) {
        const Sprite& unit = sheet.sprites[s.look];
        world.sprites.push_back({s.positionM + unit.centreM * s.scale, unit.sizeM * s.scale * growth, unit.slot,
                                 s.shade, s.isSelected ? 1.0F : 0.0F});
    };
    const auto sizePxOf = [&](const Vec3& positionM, double sizeM) {
        const Vec3 middleM = positionM + axisY * (sizeM / 2);
        return frustum.touches(middleM, Vec3(sizeM * 0.6))
                   ? sizeM * frustum.pixelsPerM(glm::distance(middleM, frustum.eye()))
                   : 0;
    };
    // Distant trees would cover an analysis overlay.
    const bool showsFarTrees = session.view.analysis == TerrainAnalysis::None;
    std::vector<Candidate> candidates;
    addUnits(session, candidates, sizePxOf);
    for (const auto& [chunk, typicalPx] : seen) {
        const double share = spriteShareAt(typicalPx, leastPx);
        const double count =
            static_cast<double>(chunk->objects.size()) * share + hashNoise(roundedDown(onMap(chunk->boundsM.min)), 2);
        for (const Standing& s :
             std::span(chunk->objects).first(std::min(static_cast<std::size_t>(count), chunk->objects.size()))) {
            const Look& look = looks_[s.look];
            const double sizePx = sizePxOf(s.positionM, largest(look.model->boundsM.size()) * s.scale);
            if (sizePx > (look.isTree ? budget.treeMeshPx : propMeshPx)) {
                candidates.push_back(Candidate::of(sizePx * (look.isTree ? 1 : 3), look, s));
            } else if (look.isTree ? sizePx > 0 && showsFarTrees : sizePx > 1) {
                addSprite(s, look.isTree ? static_cast<float>(1 / std::sqrt(share)) : 1);
            }
        }
    }
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return session.watchedM && candidate.isTree &&
               isInTheWay(**candidate.model, candidate.instance, frustum.eye(), *session.watchedM);
    });
    std::ranges::sort(candidates, std::greater{}, &Candidate::sizePx);
    Batcher batcher(*this, world.batches);
    double leftForScenery = budget.triangles;
    double leftForUnits = budget.triangles * 1.5;
    for (const Candidate& candidate : candidates) {
        double& left = candidate.standing != nullptr ? leftForScenery : leftForUnits;
        const DetailedModel& model = **candidate.model;
        const double fairShare = candidate.standing != nullptr ? left / 12 : left / 2;
        const std::size_t detail =
            model.detailWithin(std::min(candidate.sizePx * candidate.sizePx * budget.trianglesPerPx2, fairShare));
        // A tree's sprite looks better than its coarsest mesh, until the sprite is magnified.
        const bool prefersSprite = candidate.isTree && detail > 0 && detail + 1 == model.detailCount() &&
                                   candidate.sizePx < Sprite::sidePx * 1.5;
        if (candidate.standing != nullptr && (left <= 0 || prefersSprite)) {
            addSprite(*candidate.standing, 1);
        } else {
            left -= batcher.add(candidate, detail);
        }
    }
    noteWaterLevels(session.level(), ground, world.batches);
    structures_.draw(
        [&](const Bounds& boundsM) {
            return frustum.touches(boundsM) && !frustum.isHidden(boundsM)
                       ? std::optional(frustum.pixelsPerM(frustum.distanceTo(boundsM)) > 2)
                       : std::nullopt;
        },
        world.batches);
    std::erase_if(world.sprites, [&](const Sprite& sprite) { return sprite.centreM.y < world.waterM; });
    if (budget.cropsSprites) {
        world.sprites = croppedToWhatShows(world.sprites, sheet.silhouettes, camera);
    }
}

std::shared_ptr<const ShadowCasters> ObjectDrawing::shadowsWithin(const LevelSession& session, const Bounds& boundsM,
                                                                  const ObjectBudget& budget) {
    const Terrain& ground = session.ground();
    const double reachM = boundsM.radius();
    // For shadows, the objects nearest to the middle of the bounds get priority.
    const auto weightOf = [&](const Vec3& positionM, double sizeM) {
        const double distanceM = glm::distance(positionM, boundsM.centre());
        return distanceM < reachM && sizeM > reachM / 150 ? 1e3 * reachM / (distanceM + reachM) : 0;
    };
    std::vector<Candidate> candidates;
    addUnits(session, candidates, weightOf);
    ground.placesOf(ground.samplesAround(onMap(boundsM.centre()), reachM)).forEach([&](GridPoint place) {
        const ChunkObjects* chunk = objectsAt(ground, place);
        for (const Standing& s : chunk != nullptr ? chunk->objects : std::span<const Standing>()) {
            const Look& look = looks_[s.look];
            if (const double weight = weightOf(s.positionM, largest(look.model->boundsM.size()) * s.scale);
                weight > 0 && (!look.isTree || session.view.analysis == TerrainAnalysis::None)) {
                candidates.push_back(Candidate::of(weight * (look.isTree ? 1 : 2), look, s));
            }
        }
    });
    std::ranges::sort(candidates, std::greater{}, &Candidate::sizePx);
    ShadowCasters casters{boundsM};
    Batcher batcher(*this, casters.batches);
    double left = budget.shadowTriangles;
    for (const Candidate& candidate : candidates) {
        const double fairShare = candidate.isTree
                                     ? std::max(budget.shadowTriangles / static_cast<double>(candidates.size()),
                                                (left - budget.shadowTriangles * 0.6) / 25)
                                     : left / 12;
        left -= left > 0 || candidate.standing == nullptr
                    ? batcher.add(candidate, (*candidate.model)->detailWithin(fairShare))
                    : 0;
    }
    structures_.draw(
        [&](const Bounds& blockM) { return blockM.gapTo(boundsM) < reachM / 2 ? std::optional(true) : std::nullopt; },
        casters.batches);
    return std::make_shared<const ShadowCasters>(std::move(casters));
}

} // namespace glacis
