#pragma once

#include "editor/checks/level/LevelProblem.h"
#include "editor/ui/desk/GarageKeeper.h"

namespace glacis {

/// What the level workspace's panels share, as the desk is for a vehicle's. It acts on the level that is in front.
class LevelDesk : public QObject {
    Q_OBJECT

public:
    using Bench = LevelBench;

    explicit LevelDesk(Desk& shared);

    Desk& desk;
    LevelToolSettings tools;

    /// Both are null unless a level is in front.
    std::shared_ptr<OpenLevel> current() const { return std::dynamic_pointer_cast<OpenLevel>(desk.front()); }
    LevelBench* bench() const { return current() ? &current()->bench : nullptr; }

    std::shared_ptr<OpenLevel> add(LevelBench bench, SavedChunks saved);
    void chooseTool(LevelToolKind tool);
    /// Says why if it is refused.
    void act(const std::function<Result<>(LevelBench&)>& action);
    void adjustView(const std::function<void(LevelBench&)>& change);
    /// One undo step, worked out in the background. If the user edits meanwhile, it is worked out again.
    void editSlowly(const SlowLevelEdit& edit, const std::function<void(LevelBench&)>& then = {});
    /// Call after input, to hear what the tool has to say or to ask for.
    void heedTool();
    void touch() { desk.touch(); }

    /// The samples, and then every file that is open, that a unit uses, or that was put in the palette.
    std::vector<Reference<Vehicle>> vehicles() const;
    /// These may be a moment behind the level.
    LevelPictures pictures() const;
    std::vector<LevelProblem> problems() const;
    bool seeksProblems() const { return problems_.isPending(); }
    bool isBusy() const;

Q_SIGNALS:
    /// Only while a level is in front.
    void panelsStale();

private:
    void start(const std::weak_ptr<OpenLevel>& level, const SlowLevelEdit& edit,
               const std::function<void(LevelBench&)>& then);
    void followLevel();
    void followSurvey();

    std::weak_ptr<OpenLevel> followed_;
    GarageKeeper keeper_;
    Recomputed<SurveyQuestion, SharedWash> wash_;
    Recomputed<std::uint64_t, std::shared_ptr<const Image>> minimap_;
    Recomputed<std::pair<std::uint64_t, Garage>, std::vector<LevelProblem>> problems_;
};

} // namespace glacis
