#include "editor/ui/desk/RangeDesk.h"

#include "editor/edits/Names.h"
#include "editor/play/RangeTrials.h"
#include "editor/samples/SampleLevels.h"
#include "editor/samples/Samples.h"
#include "editor/ui/kit/Labels.h"
#include "sim/format/TrialFile.h"

#include <QRandomGenerator>
#include <QResource>

namespace glacis {
namespace {

std::string unsavedName(const History& document) {
    return (document.file().empty() ? document.name() : asUtf8(document.file().filename().string())) +
           std::string(unsavedMark);
}

/// One that has been saved since is still what the run has under its old name.
void noteUnsavedTabs(OpenRange& range, const Desk& desk) {
    for (const std::shared_ptr<OpenDocument>& open : desk.documents()) {
        if (open->history().isModified()) {
            range.unsavedTabs[unsavedName(open->history())] = {open, open->history().revision()};
        }
    }
}

template <typename AnySample, typename Value>
Reference<Value> referenceToTab(const DocumentOf<Value>& document) {
    if (!document.isModified()) {
        for (const AnySample sample : allOf<AnySample>()) {
            if (document.file().empty() && document.name() == titleOf(sample)) {
                return {std::string(nameOf(sample))};
            }
        }
        return {.file = document.file()};
    }
    return {unsavedName(document)};
}

/// Vehicles that are open are taken as they are in their tabs.
Result<StagedTrial> stageWithTabs(const Trial& trial, StagedTrial staged,
                                  const std::vector<std::pair<Reference<Vehicle>, Vehicle>>& tabs, Progress& progress) {
    const Level level =
        trial.level && trial.hasLevelUnits ? staged.assets.level(*trial.level).value_or(Level{}) : Level{};
    for (const auto& [reference, vehicle] : tabs) {
        const bool isUsed = std::ranges::count(trial.units, reference, &TrialUnit::vehicle) +
                                std::ranges::count(level.units, reference, &Unit::vehicle) >
                            0;
        if (isUsed && !staged.assets.holds(reference, vehicle)) {
            GLACIS_TRY(SharedVehicleType type, concerning(vehicle.name, makeVehicleType(vehicle)));
            staged.assets.put(reference, std::move(type));
        }
    }
    GLACIS_TRY(staged.world, stageTrial(trial, staged.assets).and_then(World::make));
    if (staged.world->tanks().empty()) {
        return fail("It has no unit");
    }
    progress.report("Fitting the tracks", 0.6);
    addLooks(staged.looks, *staged.world);
    return staged;
}

} // namespace

Reference<Vehicle> referenceTo(const DocumentOf<Vehicle>& document) {
    return referenceToTab<Sample>(document);
}

RangeDesk::RangeDesk(Desk& shared) : desk(shared) {
    connect(&desk, &Desk::firingChosen, this, [this] {
        if (bench() != nullptr && bench()->manner == RangeBench::Manner::Played) {
            act([this](RangeBench& shown) {
                return shown.document.edit("Fire with it", [this](Trial& trial) {
                    std::vector<Order>& orders = trial.units.front().orders;
                    if (const std::optional<Reference<Shell>> shell = desk.shellForPlay()) {
                        std::erase_if(orders, [](const Order& order) { return order.load.has_value(); });
                        orders.push_back({.load = shell});
                    }
                    trial.rules = desk.rulesForPlay();
                    return Result<>();
                });
            });
            restart();
        }
    });
    connect(&desk, &Desk::panelsStale, this, [this] {
        if (const std::shared_ptr<OpenRange> range = current()) {
            if (!range->bench.followDocument() && !range->bench.document.hasDraft()) {
                restart();
            }
            // A run that was never saved is a scratch pad, and stopping it asks nothing.
            if (DocumentOf<Trial>& document = range->bench.document; document.file().empty() && document.isModified()) {
                document.noteSaved(document.value());
                touch();
            }
            Q_EMIT panelsStale();
        }
    });
}

void RangeDesk::act(const std::function<Result<>(RangeBench&)>& action) {
    if (const std::shared_ptr<OpenRange> range = current()) {
        desk.actOn(*range, [&] { return action(range->bench); });
    }
}

void RangeDesk::adjustView(const std::function<void(RangeBench&)>& change) {
    if (RangeBench* shown = bench()) {
        change(*shown);
    }
    touch();
}

RangeDesk::Tabs RangeDesk::vehicleTabs() const {
    Tabs tabs;
    for (const std::shared_ptr<OpenVehicle>& open : desk.openVehicles()) {
        const Document& document = open->bench.document;
        tabs.emplace_back(referenceTo(document), document.value());
        if (document.isModified() && !document.file().empty()) {
            tabs.emplace_back(Reference<Vehicle>{.file = document.file()}, document.value());
        }
    }
    return tabs;
}

std::vector<Reference<Vehicle>> RangeDesk::vehicles() const {
    std::vector<Reference<Vehicle>> list;
    const auto add = [&](const Reference<Vehicle>& vehicle) {
        if (std::ranges::count(list, vehicle) == 0) {
            list.push_back(vehicle);
        }
    };
    std::ranges::for_each(allOf<Sample>(), [&](Sample sample) { add({std::string(nameOf(sample))}); });
    std::ranges::for_each(desk.openVehicles(), [&](const auto& open) { add(referenceTo(open->bench.document)); });
    std::ranges::for_each(bench()->document.value().units, add, &TrialUnit::vehicle);
    return list;
}

void RangeDesk::show(const std::shared_ptr<OpenRange>& range) {
    range->bench.view.showsShellView = desk.quality == Quality::High;
    desk.add(range);
    if (const std::vector<std::string>& warnings = range->bench.world().warnings(); !warnings.empty()) {
        Q_EMIT desk.said(qt(warnings.front()), true);
    }
}

std::uint32_t RangeDesk::nextSeed() const {
    // Short enough to read out and to type.
    return fixedSeed.value_or(QRandomGenerator::global()->bounded(1'000'000U));
}

void RangeDesk::begin(Trial trial, const std::optional<Level>& level) {
    trial.seed = nextSeed();
    if (const std::optional<Reference<Shell>> shell = desk.shellForPlay()) {
        trial.units.front().orders.push_back({.load = shell});
    }
    trial.rules = desk.rulesForPlay();
    StagedTrial start;
    if (level) {
        start.assets.put(*trial.level, *level);
    }
    const auto done =
        [=, this, origin = current() ? current()->origin : std::weak_ptr(desk.front())](Result<StagedTrial> staged) {
            if (!staged) {
                Q_EMIT failed("It cannot be played.", qt(staged.error().message));
                return;
            }
            DocumentOf<Trial> document(trial, "Play");
            document.noteSaved(trial);
            const auto range = std::make_shared<OpenRange>(document, RangeBench::Manner::Played, std::move(*staged));
            range->origin = origin;
            noteUnsavedTabs(*range, desk);
            // One run is played at a time, so that pressing Play again does not pile up tabs.
            for (const std::shared_ptr<OpenDocument>& other : std::vector(desk.documents())) {
                if (const auto* old = dynamic_cast<const OpenRange*>(other.get());
                    old != nullptr && old->bench.manner == RangeBench::Manner::Played) {
                    desk.remove(other);
                }
            }
            show(range);
        };
    desk.jobs.run<StagedTrial>(
        "Setting the stage",
        [=, tabs = vehicleTabs()](Progress& progress) { return stageWithTabs(trial, start, tabs, progress); }, done);
}

void RangeDesk::playLevel(const std::shared_ptr<OpenLevel>& level, const std::optional<Reference<Vehicle>>& vehicle) {
    const LevelBench& edited = level->bench;
    const std::vector<Unit>& units = edited.level().units;
    const auto player = std::ranges::find(units, UnitRole::Player, &Unit::role);
    const Unit* driven = findById(units, edited.view.selection.onlyUnit());
    driven = driven != nullptr || player == units.end() ? driven : &*player;
    const auto lastVehicle = std::dynamic_pointer_cast<OpenVehicle>(desk.latestOf(DocumentKind::Vehicle));
    const Camera& camera = edited.view.camera;
    if (edited.ground().extent().empty()) {
        Q_EMIT failed("It cannot be played.", "The level has no terrain");
        return;
    }
    TrialUnit unit = driven != nullptr
                         ? trialUnitOf(*driven)
                         : TrialUnit{freeName(units, "Player"),
                                     lastVehicle ? referenceTo(lastVehicle->bench.document) : edited.view.vehicle,
                                     clearSpotNear(edited.level(), edited.ground(), onMap(camera.target)),
                                     asCompass(camera.azimuthDeg), 1};
    unit.vehicle = vehicle.value_or(unit.vehicle);
    begin(levelTrial(referenceToTab<SampleLevel>(edited.document), edited.level().name + " run", unit), edited.level());
}

void RangeDesk::play() {
    if (const auto level = std::dynamic_pointer_cast<OpenLevel>(desk.front())) {
        playLevel(level, std::nullopt);
    } else if (const Workbench* vehicle = desk.bench()) {
        begin(rangeTrial(referenceTo(vehicle->document), referenceTo(vehicle->document)), std::nullopt);
    } else {
        begin(rangeTrial({std::string(nameOf(Sample::PanzerIv))}, {std::string(nameOf(Sample::T34))}), std::nullopt);
    }
}

void RangeDesk::changeLevel(const std::shared_ptr<OpenDocument>& level) {
    const Reference<Vehicle> vehicle = bench()->hero().plan.vehicle;
    if (level) {
        playLevel(std::dynamic_pointer_cast<OpenLevel>(level), vehicle);
    } else {
        begin(rangeTrial(vehicle, vehicle), std::nullopt);
    }
}

void RangeDesk::replay(const Path& file) {
    replayFrom(file, [file] { return loadTrial(file); });
}

void RangeDesk::replaySample(const QString& name) {
    replayFrom({}, [name] {
        return parseTrial(QResource(":/trials/" + name + qt(trialExtension)).uncompressedData().toStdString());
    });
}

void RangeDesk::replayFrom(const Path& file, const std::function<Result<Trial>()>& read) {
    struct Loaded {
        Trial trial;
        StagedTrial staged;
        std::vector<Verdict> probes;
    };
    const auto load = [file, read](Progress& progress) -> Result<Loaded> {
        Loaded loaded;
        GLACIS_TRY(loaded.trial, read());
        GLACIS_TRY(loaded.probes, concerning(file.string(), judgeProbes(loaded.trial, loaded.staged.assets)));
        if (loaded.trial.level) {
            GLACIS_TRY(loaded.staged,
                       concerning(file.string(), stageWithTabs(loaded.trial, loaded.staged, {}, progress)));
        }
        return loaded;
    };
    const auto open = [this, file, fingerprint = DiskWatch::fingerprintOnDisk(file)](Result<Loaded> loaded) {
        if (!loaded) {
            Q_EMIT failed("The trial could not be opened.", qt(loaded.error().message));
            return;
        }
        if (!loaded->trial.level) {
            Q_EMIT reported(qt(loaded->trial.name), qt(describeVerdicts(loaded->probes)));
            return;
        }
        DocumentOf<Trial> document(loaded->trial, "Open");
        document.noteSaved(loaded->trial, file.empty() ? file : resolvedPath(file));
        const auto range =
            std::make_shared<OpenRange>(document, RangeBench::Manner::Replayed, std::move(loaded->staged));
        range->probeVerdicts = loaded->probes;
        range->origin = desk.front();
        if (!file.empty()) {
            range->disk->expect(document.file(), fingerprint);
            range->remember();
        }
        show(range);
    };
    desk.jobs.run<Loaded>("Setting the stage", load, open);
}

void RangeDesk::recover(const Path& copy, const Path& file,
                        const std::function<void(const std::shared_ptr<OpenDocument>&)>& then) {
    std::map<std::string, Level> unsavedLevels;
    for (const std::shared_ptr<OpenDocument>& open : desk.documents()) {
        if (const auto level = std::dynamic_pointer_cast<OpenLevel>(open)) {
            unsavedLevels.emplace(unsavedName(level->history()), level->bench.level());
        }
    }
    using Recovered = std::pair<Trial, StagedTrial>;
    const auto load = [copy, unsavedLevels, tabs = vehicleTabs()](Progress& progress) -> Result<Recovered> {
        GLACIS_TRY(const Trial trial, loadTrial(copy));
        StagedTrial start;
        if (const auto level = trial.level ? unsavedLevels.find(trial.level->builtIn) : unsavedLevels.end();
            level != unsavedLevels.end()) {
            start.assets.put(*trial.level, level->second);
        }
        GLACIS_TRY(StagedTrial staged, stageWithTabs(trial, start, tabs, progress));
        return Recovered{trial, std::move(staged)};
    };
    desk.jobs.run<Recovered>("Recovering the trial", load, [=, this](Result<Recovered> recovered) {
        if (!recovered) {
            Q_EMIT failed("The trial could not be recovered.", qt(recovered.error().message));
            return;
        }
        DocumentOf<Trial> document(recovered->first, "Recover");
        document.noteRecovered(file);
        const auto range = std::make_shared<OpenRange>(
            document, file.empty() ? RangeBench::Manner::Played : RangeBench::Manner::Replayed,
            std::move(recovered->second));
        range->origin = desk.front();
        noteUnsavedTabs(*range, desk);
        show(range);
        then(range);
    });
}

void RangeDesk::playAgain() {
    if (bench()->manner == RangeBench::Manner::Played && bench()->document.file().empty()) {
        bench()->document.edit("New seed", [this](Trial& trial) {
            trial.seed = nextSeed();
            return Result<>();
        });
    }
    restart();
}

void RangeDesk::restart() {
    const std::shared_ptr<OpenRange> range = current();
    if (std::exchange(range->isRestarting, true)) {
        return;
    }
    const Trial trial = range->bench.document.value();
    const auto stage = [trial, start = StagedTrial{range->assets, range->looks}, tabs = vehicleTabs()](
                           Progress& progress) { return stageWithTabs(trial, start, tabs, progress); };
    const auto done = [this, range, trial](Result<StagedTrial> staged) {
        range->isRestarting = false;
        if (range->bench.document.value() == trial && staged) {
            const auto level = range->unsavedTabs.extract(trial.level->builtIn);
            noteUnsavedTabs(*range, desk);
            // The level is not staged again, so its old revision stands.
            if (level) {
                range->unsavedTabs[level.key()] = level.mapped();
            }
            range->assets = std::move(staged->assets);
            range->looks = std::move(staged->looks);
            range->bench.restart(std::move(staged->world));
        } else if (range->bench.document.value() == trial) {
            // Or it would be tried again for ever.
            if (!range->bench.followDocument()) {
                range->bench.document.edit(
                    "Go back", [&](Trial& edited) { return Result<>().map([&] { edited = range->bench.started(); }); });
            }
            Q_EMIT failed("It cannot be played.", qt(staged.error().message));
        }
        touch();
    };
    desk.jobs.run<StagedTrial>("Setting the stage", stage, done, JobQueue::Cancel::NotAllowed);
}

void RangeDesk::stop() {
    const std::shared_ptr<OpenRange> range = current();
    const std::shared_ptr<OpenDocument> origin = range->origin.lock();
    if (range->bench.document.isModified()) {
        Q_EMIT desk.said("The trial has changes. Save it, or close its tab", true);
        return;
    }
    desk.remove(range);
    if (std::ranges::count(desk.documents(), origin) > 0) {
        desk.bringToFront(origin);
    }
}

} // namespace glacis
