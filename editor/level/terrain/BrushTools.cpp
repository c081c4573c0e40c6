#include "editor/level/LevelTool.h"

namespace glacis {
namespace {

/// Applies dabs along the pointer's path, and repeats them while the pointer rests.
class BrushStroke : public LevelGesture {
public:
    using Dab = std::function<Result<>(Level&, const Vec3& atM)>;
    enum class AtRest : std::uint8_t { Repeats, Stops };

    BrushStroke(LevelToolContext& context, std::string stepName, AtRest atRest, Dab dab)
        : LevelGesture(context, std::move(stepName)), atRest_(atRest), dab_(std::move(dab)),
          groundBefore_(context.session.ground()), lastM_(context.feedback.groundM.value()),
          spacingM_(context.settings.brushFor(groundBefore_).radiusM / 3) {
        dabAt(lastM_);
    }

    void update(const Pointer& pointer) override {
        constexpr int mostDabs = 24;
        context().settings.pressure = pointer.pressure;
        // Pick against the ground as it was before the stroke, or a rising hill would draw the brush toward the camera.
        const Ray ray = session().view.camera.rayThrough(pointer.pixel);
        const std::optional<double> distanceM = distanceToGround(groundBefore_, ray);
        const Vec3 fromM = lastM_;
        const Vec3 toM = distanceM ? ray.at(*distanceM) : fromM;
        const auto dabs = static_cast<int>(std::min<double>(glm::length(onMap(toM - fromM)) / spacingM_, mostDabs));
        for (int dab = 1; dab <= dabs; ++dab) {
            dabAt(glm::mix(fromM, toM, static_cast<double>(dab) / dabs));
        }
        restingTicks_ = 0;
    }

    bool hold() override {
        constexpr int patience = 4;
        const bool repeats = atRest_ == AtRest::Repeats && ++restingTicks_ > patience;
        if (repeats) {
            dabAt(lastM_);
        }
        return repeats;
    }

private:
    void dabAt(const Vec3& atM) {
        lastM_ = atM;
        context().reportError(session().document.draft([&](Level& level) { return dab_(level, atM); }));
    }

    AtRest atRest_;
    Dab dab_;
    Terrain groundBefore_;
    Vec3 lastM_;
    double spacingM_;
    int restingTicks_ = 0;
};

class RampDrag : public LevelGesture {
public:
    explicit RampDrag(LevelToolContext& context)
        : LevelGesture(context, "Ramp"), groundBefore_(context.session.ground()),
          fromM_(context.feedback.groundM.value()) {}

    void update(const Pointer& pointer) override {
        const Ray ray = session().view.camera.rayThrough(pointer.pixel);
        if (const std::optional<double> distanceM = distanceToGround(groundBefore_, ray)) {
            const Vec3 toM = ray.at(*distanceM);
            context().feedback.drag = {.lineM = {onMap(fromM_), onMap(toM)},
                                       .label = fmt::format("{:.0f} m at {}°", glm::length(onMap(toM - fromM_)),
                                                            formatNumber(elevationOf(toM - fromM_)))};
            redraft([&](Level& level) {
                sculpt(level.terrain, {Sculpting::Ramp, context().settings.brushFor(level.terrain), toM, fromM_});
                return selectionBefore();
            });
        }
    }

private:
    Terrain groundBefore_;
    Vec3 fromM_;
};

class AreaLasso : public Gesture {
public:
    explicit AreaLasso(LevelToolContext& context) : context_(context) {}

    void update(const Pointer& pointer) override {
        if (const std::optional<Vec3> point = context_.session.mapPointUnder(pointer.pixel)) {
            context_.feedback.drag.outlinePx.push_back(pointer.pixel);
            outlineM_.push_back(onMap(*point));
        }
    }
    void end() override {
        if (outlineM_.size() < 3) {
            context_.reportError(fail("Hold the button and draw round the area to plant"));
        } else {
            context_.request = fillingOf(context_.session, context_.settings, MapArea::within({outlineM_}));
        }
    }
    void cancel() override {}

private:
    LevelToolContext& context_;
    std::vector<Vec2> outlineM_;
};

bool mayPlant(LevelToolContext& context) {
    return std::ranges::all_of(context.session.view.kinds, [&](KindId id) {
        return context.mayEdit(layerOf(*findById(context.session.level().kinds, id)));
    });
}

} // namespace

std::unique_ptr<Gesture> pressToSculpt(LevelToolContext& context, const Pointer& pointer) {
    LevelToolSettings& settings = context.settings;
    if (!context.feedback.groundM || !context.mayEdit(LevelLayer::Terrain)) {
        return nullptr;
    }
    using enum Sculpting;
    Sculpting sculpting = pointer.shift ? Smooth : settings.sculpting;
    sculpting = pointer.ctrl && sculpting == Raise ? Lower : pointer.ctrl && sculpting == Lower ? Raise : sculpting;
    if (sculpting == SetHeight && pointer.ctrl) {
        settings.heightM = tidied(*context.feedback.groundM).y;
        return nullptr;
    }
    if (sculpting == Ramp) {
        return std::make_unique<RampDrag>(context);
    }
    const double heightM = sculpting == SetHeight ? settings.heightM : context.feedback.groundM->y;
    const auto seed = static_cast<std::uint32_t>(context.session.document.revision());
    return std::make_unique<BrushStroke>(context, capitalised(nameOf(sculpting)), BrushStroke::AtRest::Repeats,
                                         [=, &settings](Level& level, const Vec3& atM) {
                                             sculpt(level.terrain, {sculpting, settings.brushFor(level.terrain),
                                                                    atHeight(onMap(atM), heightM), atM, seed});
                                             return Result<>();
                                         });
}

std::unique_ptr<Gesture> pressToPaint(LevelToolContext& context, const Pointer& pointer) {
    if (!context.feedback.groundM || !context.mayEdit(LevelLayer::Terrain)) {
        return nullptr;
    }
    const PaintRule rule = pointer.ctrl ? PaintRule{Surface::Grass} : context.settings.paint;
    if (rule.surface > context.session.level().surfaces.all().back()) {
        context.reportError(fail("Choose a surface in the palette first"));
        return nullptr;
    }
    return std::make_unique<BrushStroke>(
        context, "Paint " + context.session.level().surfaces.type(rule.surface).name, BrushStroke::AtRest::Repeats,
        [rule, &settings = context.settings](Level& level, const Vec3& atM) {
            paintSurface(level.terrain, rule, settings.brushFor(level.terrain), onMap(atM));
            return Result<>();
        });
}

std::unique_ptr<Gesture> pressToScatter(LevelToolContext& context, const Pointer& pointer) {
    const bool erases = pointer.ctrl || context.settings.tool == LevelToolKind::Erase;
    const LevelSession& session = context.session;
    if (!context.feedback.groundM ||
        !(erases ? session.view.canEdit(LevelLayer::Props) || context.mayEdit(LevelLayer::Trees) : mayPlant(context))) {
        return nullptr;
    }
    const auto dab = [erases, &session, &settings = context.settings](Level& level, const Vec3& atM) -> Result<> {
        const double radiusM = settings.brushFor(level.terrain).radiusM;
        if (!erases) {
            return scatter(level, session.ground(), MapArea::disc(onMap(atM), radiusM),
                           settings.scattering(session.view), session.document.revision())
                .map([](std::size_t) {});
        }
        ObjectList doomed = objectsNear(level.terrain, onMap(atM), radiusM);
        std::erase_if(doomed, [&](const LevelObject& object) {
            const ObjectKind* kind = findById(level.kinds, object.instance.kind);
            return kind != nullptr && !session.view.canEdit(layerOf(*kind));
        });
        removeObjects(level, doomed);
        return {};
    };
    return std::make_unique<BrushStroke>(context, erases ? "Erase" : "Scatter", BrushStroke::AtRest::Stops, dab);
}

std::unique_ptr<Gesture> pressToFill(LevelToolContext& context, const Pointer& pointer) {
    if (!mayPlant(context)) {
        return nullptr;
    }
    auto lasso = std::make_unique<AreaLasso>(context);
    lasso->update(pointer);
    return lasso;
}

BackgroundEdit<Level> fillingOf(const LevelSession& session, const LevelToolSettings& settings, MapArea area) {
    Scattering how = settings.scattering(session.view);
    if (settings.fillsByCount) {
        how.count = static_cast<std::size_t>(settings.count);
        how.perHectare.reset();
    }
    return {"Fill an area",
            [how, area = std::move(area), seed = session.document.revision()](Level& level, const Progress& progress) {
                return scatter(level, groundOf(level), area, how, seed, progress).map([&](std::size_t planted) {
                    return fmt::format("Planted {}{}", withThousands(planted),
                                       planted < how.count.value_or(1)
                                           ? ". There is no room for more at this density, spacing and slope"
                                           : "");
                });
            }};
}

} // namespace glacis
