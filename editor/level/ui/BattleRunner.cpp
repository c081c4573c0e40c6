#include "editor/level/ui/BattleRunner.h"

#include "editor/level/ui/LevelWorkspace.h"

#include <numeric>

namespace glacis {

BattleRunner::BattleRunner(LevelWorkspace& levels) : levels_(levels) {
    ticker_.setInterval(1500);
    connect(&ticker_, &QTimer::timeout, this, &BattleRunner::deliver);
    connect(&jobs_, &JobQueue::busyChanged, this, [this] {
        isRunning() ? ticker_.start() : ticker_.stop();
        deliver();
    });
}

void BattleRunner::start() {
    finishTyping();
    tested_ = levels_.current();
    hasDelivered_ = false;
    latest_ = std::make_shared<Latest>();
    std::vector<std::uint32_t> seeds(static_cast<std::size_t>(count));
    std::iota(seeds.begin(), seeds.end(), 1);
    const auto work = [seeds, latest = latest_, load = levels_.vehicleLoader(),
                       start = BattleRun{levels_.session()->level(), levels_.session()->document.revision(),
                                         TrialAssets()}](Progress& progress) -> Result<> {
        BattleRun run = start;
        for (const Unit& unit : run.level.units) {
            if (std::ranges::find(run.level.units, unit.vehicle, &Unit::vehicle)->id == unit.id) {
                GLACIS_TRY(const Vehicle vehicle, withContext(unit.name, load(unit.vehicle)));
                GLACIS_TRY(SharedVehicleType type, withContext(unit.name, makeVehicleType(vehicle)));
                run.assets.put(unit.vehicle, std::move(type));
            }
        }
        run.assets.put(Reference<Level>{run.level.name}, run.level);
        GLACIS_TRY(const Series series, Series::make({run.level.name}, run.assets, run.level.match.timeLimitS));
        run.results = series.blank();
        return series.fightAll(seeds, progress, [&](const BattleResults& battle) {
            const std::scoped_lock lock(latest->mutex);
            latest->isNew = true;
            return (latest->run ? *latest->run : latest->run.emplace(run)).results.merge(battle);
        });
    };
    jobs_.run<void>("Finding the routes", work, [this](const Result<>& done) {
        if (!done) {
            levels_.files.report("The level cannot be tested.", done.error());
        }
    });
    Q_EMIT started();
}

void BattleRunner::deliver() {
    const std::shared_ptr<OpenLevel> tab = tested_.lock();
    const std::scoped_lock lock(latest_->mutex);
    if (!tab) {
        cancel();
    } else if (std::exchange(latest_->isNew, false)) {
        LevelSession& session = tab->session;
        if (!std::exchange(hasDelivered_, true)) {
            session.earlierRun = session.latestRun;
            session.view.showsEarlierHeat = false;
        }
        session.latestRun = std::make_shared<const BattleRun>(*latest_->run);
    }
    levels_.invalidate();
}

} // namespace glacis
