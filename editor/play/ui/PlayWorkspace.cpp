#include "editor/play/ui/PlayWorkspace.h"

#include "editor/core/Names.h"
#include "editor/level/samples/SampleLevels.h"
#include "editor/level/units/ClearSpot.h"
#include "editor/play/RangeTrials.h"
#include "editor/play/ui/PlayLayout.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/widgets/Labels.h"
#include "editor/widgets/Prompts.h"
#include "sim/format/TrialFile.h"

#include <QRandomGenerator>
#include <QResource>

namespace glacis {
namespace {

std::string unsavedName(const History& document) {
    return (document.file().empty() ? document.name() : asUtf8(document.file().filename().string())) +
           std::string(unsavedMark);
}

bool isPlayedOnTheRange(const PlaySession& session) {
    return session.manner == PlaySession::Manner::Played && isRangeTrial(session.document.value());
}

/// One that has been saved since is still what the run has under its old name.
void noteUnsavedTabs(OpenTrial& range, const DocumentManager& documents) {
    for (const std::shared_ptr<OpenDocument>& open : documents.tabs()) {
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
Result<LoadedTrial> loadWithTabs(const Trial& trial, LoadedTrial loaded,
                                 const std::vector<std::pair<Reference<Vehicle>, Vehicle>>& tabs, Progress& progress) {
    const Level level =
        trial.level && trial.hasLevelUnits ? loaded.assets.level(*trial.level).value_or(Level{}) : Level{};
    for (const auto& [reference, vehicle] : tabs) {
        const bool isUsed = std::ranges::count(trial.units, reference, &TrialUnit::vehicle) +
                                std::ranges::count(level.units, reference, &Unit::vehicle) >
                            0;
        if (isUsed && !loaded.assets.holds(reference, vehicle)) {
            GLACIS_TRY(SharedVehicleType type, withContext(vehicle.name, makeVehicleType(vehicle)));
            loaded.assets.put(reference, std::move(type));
        }
    }
    GLACIS_TRY(loaded.world, loadWorldSetup(trial, loaded.assets).and_then(startBattle));
    if (loaded.world->tanks().empty()) {
        return fail("It has no unit");
    }
    progress.report("Fitting the tracks", 0.6);
    addLooks(loaded.looks, *loaded.world);
    return loaded;
}

} // namespace

Reference<Vehicle> referenceTo(const DocumentOf<Vehicle>& document) {
    return referenceToTab<Sample>(document);
}

PlayWorkspace::PlayWorkspace(DocumentManager& manager, FileFlow& flow, VehicleWorkspace& vehicleEditor,
                             LevelWorkspace& levelEditor)
    : WorkspaceOf(manager, flow,
                  {.name = "range",
                   .noun = "trial",
                   .extension = std::string(trialExtension),
                   .icon = "bullseye",
                   .actionPrefix = "range-",
                   .ways = ActionPlacement::Play,
                   .exports = false,
                   .reloadIsUndoStep = false}),
      vehicleWorkspace(vehicleEditor), levelWorkspace(levelEditor) {
    netTicker_.setInterval(15);
    connect(&netTicker_, &QTimer::timeout, this, &PlayWorkspace::keepUpWithOthers);
    connect(&levelWorkspace, &LevelWorkspace::watchAsked, this, &PlayWorkspace::watch);
    connect(&vehicleWorkspace, &VehicleWorkspace::firingChosen, this, [this] {
        if (session() != nullptr && session()->manner == PlaySession::Manner::Played && !session()->peer) {
            act([this](PlaySession& shown) {
                return shown.document.edit("Fire with it", [this](Trial& trial) {
                    std::vector<Order>& orders = trial.units.front().orders;
                    if (const std::optional<Reference<Shell>> shell = vehicleWorkspace.shellForPlay()) {
                        std::erase_if(orders, [](const Order& order) { return order.load.has_value(); });
                        orders.push_back({.load = shell});
                    }
                    trial.rules = vehicleWorkspace.rulesForPlay();
                    return Result<>();
                });
            });
            restart();
        }
    });
    connect(&documents, &DocumentManager::panelsStale, this, [this] {
        if (const std::shared_ptr<OpenTrial> range = current()) {
            if (!range->session.followDocument() && !range->session.document.hasDraft()) {
                restart();
            }
            if (isPlayedOnTheRange(range->session)) {
                rangeShowsPanels_ = range->session.view.showsPanels;
            }
            // A run that was never saved is a scratch pad, and stopping it asks nothing.
            if (DocumentOf<Trial>& document = range->session.document;
                document.file().empty() && document.isModified()) {
                document.noteSaved(document.value());
                invalidate();
            }
            Q_EMIT panelsStale();
        }
    });
}

PlayWorkspace::Tabs PlayWorkspace::vehicleTabs() const {
    Tabs tabs;
    for (const std::shared_ptr<OpenVehicle>& open : vehicleWorkspace.tabs()) {
        const Document& document = open->session.document;
        tabs.emplace_back(referenceTo(document), document.value());
        if (document.isModified() && !document.file().empty()) {
            tabs.emplace_back(Reference<Vehicle>{.file = document.file()}, document.value());
        }
    }
    return tabs;
}

std::vector<Reference<Vehicle>> PlayWorkspace::vehicles() const {
    std::vector<Reference<Vehicle>> list;
    const auto add = [&](const Reference<Vehicle>& vehicle) {
        if (std::ranges::count(list, vehicle) == 0) {
            list.push_back(vehicle);
        }
    };
    std::ranges::for_each(allOf<Sample>(), [&](Sample sample) { add({std::string(nameOf(sample))}); });
    std::ranges::for_each(vehicleWorkspace.tabs(), [&](const auto& open) { add(referenceTo(open->session.document)); });
    std::ranges::for_each(session()->document.value().units, add, &TrialUnit::vehicle);
    return list;
}

std::shared_ptr<OpenTrial> PlayWorkspace::makeScratchTab(const Trial& trial, PlaySession::Manner manner,
                                                         LoadedTrial loaded,
                                                         const std::weak_ptr<OpenDocument>& origin) {
    DocumentOf<Trial> document(trial, "Play");
    document.noteSaved(trial);
    auto range = std::make_shared<OpenTrial>(*this, document, manner, std::move(loaded));
    range->origin = origin;
    noteUnsavedTabs(*range, documents);
    return range;
}

void PlayWorkspace::show(const std::shared_ptr<OpenTrial>& range) {
    range->session.view.showsShellView = documents.quality == Quality::High;
    range->session.view.showsPanels |= rangeShowsPanels_ && isPlayedOnTheRange(range->session);
    add(range);
    if (const std::vector<std::string>& warnings = range->session.world().warnings(); !warnings.empty()) {
        Q_EMIT documents.said(qt(warnings.front()), false);
    }
}

std::uint32_t PlayWorkspace::nextSeed() const {
    // Short enough to read out and to type.
    return fixedSeed.value_or(QRandomGenerator::global()->bounded(1'000'000U));
}

void PlayWorkspace::begin(Trial trial, const std::optional<Level>& level) {
    trial.seed = nextSeed();
    if (const std::optional<Reference<Shell>> shell = vehicleWorkspace.shellForPlay()) {
        trial.units.front().orders.push_back({.load = shell});
    }
    trial.rules = vehicleWorkspace.rulesForPlay();
    LoadedTrial start;
    if (level) {
        start.assets.put(*trial.level, *level);
    }
    const auto done = [=, this, origin = current() ? current()->origin : std::weak_ptr(documents.front())](
                          Result<LoadedTrial> loaded) {
        if (!loaded) {
            files.report("It cannot be played.", loaded.error());
            return;
        }
        const auto range = makeScratchTab(trial, PlaySession::Manner::Played, std::move(*loaded), origin);
        // One run is played at a time, so that pressing Play again does not pile up tabs.
        for (const std::shared_ptr<OpenTrial>& other : tabs()) {
            if (other->session.manner == PlaySession::Manner::Played && !other->session.peer) {
                documents.remove(other);
            }
        }
        show(range);
    };
    documents.jobs.run<LoadedTrial>(
        "Loading the trial",
        [=, tabs = vehicleTabs()](Progress& progress) { return loadWithTabs(trial, start, tabs, progress); }, done);
}

void PlayWorkspace::playLevel(const std::shared_ptr<OpenLevel>& level,
                              const std::optional<Reference<Vehicle>>& vehicle) {
    const LevelSession& edited = level->session;
    const std::vector<Unit>& units = edited.level().units;
    const Unit* driven = findById(units, edited.view.selection.onlyUnit());
    driven = driven != nullptr ? driven : unitToPlay(edited.level());
    const auto lastVehicle = vehicleWorkspace.find(documents.latestOf(vehicleWorkspace));
    const Camera& camera = edited.view.camera;
    if (edited.ground().extent().empty()) {
        files.report("It cannot be played.", {"The level has no terrain"});
        return;
    }
    TrialUnit unit = driven != nullptr
                         ? trialUnitOf(*driven)
                         : TrialUnit{freeName(units, "Player"),
                                     lastVehicle ? referenceTo(lastVehicle->session.document) : edited.view.vehicle,
                                     clearSpotNear(edited.level(), edited.ground(), onMap(camera.target)),
                                     asCompass(camera.azimuthDeg), 1};
    unit.vehicle = vehicle.value_or(unit.vehicle);
    begin(levelTrial(referenceToTab<SampleLevel>(edited.document), edited.level().name + " run", unit), edited.level());
}

void PlayWorkspace::play() {
    if (const auto level = levelWorkspace.current()) {
        playLevel(level, std::nullopt);
    } else if (const VehicleSession* vehicle = vehicleWorkspace.session()) {
        begin(rangeTrial(referenceTo(vehicle->document), referenceTo(vehicle->document)), std::nullopt);
    } else {
        begin(rangeTrial({std::string(nameOf(Sample::PanzerIv))}, {std::string(nameOf(Sample::T34))}), std::nullopt);
    }
}

void PlayWorkspace::changeLevel(const std::shared_ptr<OpenLevel>& level) {
    const Reference<Vehicle> vehicle = session()->hero().plan.vehicle;
    if (level) {
        playLevel(level, vehicle);
    } else {
        begin(rangeTrial(vehicle, vehicle), std::nullopt);
    }
}

void PlayWorkspace::watch(const BattleMoment& moment) {
    constexpr double leadInS = 8;
    const BattleRun& run = *moment.run;
    const std::shared_ptr<OpenLevel> tab = levelWorkspace.current();
    const Reference<Level> level =
        tab->session.document.revision() == run.revision
            ? referenceToTab<SampleLevel>(tab->session.document)
            : Reference<Level>{run.level.name + " as it was tested" + std::string(unsavedMark)};
    const Trial trial =
        battleTrial(run.level, level, moment.seed,
                    std::ranges::find(run.results.battles, moment.seed, &BattleRecord::seed)->durationS);
    LoadedTrial start{run.assets};
    start.assets.put(level, run.level);
    const auto load = [=, fromS = moment.timeS - leadInS](Progress& progress) -> Result<LoadedTrial> {
        GLACIS_TRY(LoadedTrial loaded, loadWithTabs(trial, start, {}, progress));
        while (loaded.world->timeS() < fromS && !progress.cancelled()) {
            loaded.world->step();
            progress.report("Fighting up to that moment", loaded.world->timeS() / fromS);
        }
        return loaded;
    };
    documents.jobs.run<LoadedTrial>(
        "Loading the battle", load, [=, this, origin = std::weak_ptr(tab)](Result<LoadedTrial> loaded) {
            if (!loaded) {
                files.report("The battle cannot be replayed.", loaded.error());
                return;
            }
            const auto range = makeScratchTab(trial, PlaySession::Manner::Replayed, std::move(*loaded), origin);
            show(range);
            if (moment.atM) {
                LevelSession& shown = range->session.levelSession;
                range->session.view.camera = PlayCamera::Free;
                shown.view.camera.target = shown.onGround(*moment.atM);
                shown.view.camera.distanceM = 70;
                shown.view.camera.elevationDeg = 40;
            }
        });
}

void PlayWorkspace::open(const Path& file) {
    replayFrom(file, [file] { return loadTrial(file); });
}

void PlayWorkspace::replaySample(const QString& name) {
    replayFrom({}, [name] {
        return parseTrial(QResource(":/trials/" + name + qt(trialExtension)).uncompressedData().toStdString());
    });
}

void PlayWorkspace::replayFrom(const Path& file, const std::function<Result<Trial>()>& read) {
    struct Opened {
        Trial trial;
        LoadedTrial run;
        std::vector<Verdict> probes;
    };
    const auto load = [file, read](Progress& progress) -> Result<Opened> {
        Opened loaded;
        GLACIS_TRY(loaded.trial, read());
        GLACIS_TRY(loaded.probes, withContext(file.string(), judgeProbes(loaded.trial, loaded.run.assets)));
        if (loaded.trial.level) {
            GLACIS_TRY(loaded.run, withContext(file.string(), loadWithTabs(loaded.trial, loaded.run, {}, progress)));
        }
        return loaded;
    };
    const auto done = [this, file, fingerprint = DiskWatch::fingerprintOnDisk(file)](Result<Opened> loaded) {
        if (!loaded) {
            files.report("The trial could not be opened.", loaded.error());
            return;
        }
        if (!loaded->trial.level) {
            showReport(files.window(), qt(loaded->trial.name), qt(describeVerdicts(loaded->probes)));
            return;
        }
        DocumentOf<Trial> document(loaded->trial, "Open");
        document.noteSaved(loaded->trial, file.empty() ? file : resolvedPath(file));
        const auto range =
            std::make_shared<OpenTrial>(*this, document, PlaySession::Manner::Replayed, std::move(loaded->run));
        range->probeVerdicts = loaded->probes;
        range->origin = documents.front();
        if (!file.empty()) {
            range->disk->expect(document.file(), fingerprint);
            range->remember();
        }
        show(range);
    };
    documents.jobs.run<Opened>("Loading the trial", load, done);
}

void PlayWorkspace::recover(const RecoveryNote& note, const ThenWithTab& then) {
    // The trial may name documents that are being recovered too, and an empty job waits for theirs.
    documents.jobs.run<void>(
        "Recovering the trial", [](Progress&) { return Result<>(); },
        [=, this](const Result<>&) { recoverNow(note, then); });
}

void PlayWorkspace::recoverNow(const RecoveryNote& note, const ThenWithTab& then) {
    std::map<std::string, Level> unsavedLevels;
    for (const std::shared_ptr<OpenLevel>& level : levelWorkspace.tabs()) {
        unsavedLevels.emplace(unsavedName(level->history()), level->session.level());
    }
    using Recovered = std::pair<Trial, LoadedTrial>;
    const auto load = [copy = note.copy, unsavedLevels, tabs = vehicleTabs()](Progress& progress) -> Result<Recovered> {
        GLACIS_TRY(const Trial trial, loadTrial(copy));
        LoadedTrial start;
        if (const auto level = trial.level ? unsavedLevels.find(trial.level->builtIn) : unsavedLevels.end();
            level != unsavedLevels.end()) {
            start.assets.put(*trial.level, level->second);
        }
        GLACIS_TRY(LoadedTrial loaded, loadWithTabs(trial, start, tabs, progress));
        return Recovered{trial, std::move(loaded)};
    };
    documents.jobs.run<Recovered>("Recovering the trial", load, [=, this](Result<Recovered> recovered) {
        if (!recovered) {
            files.report("The trial could not be recovered.", recovered.error());
            return;
        }
        const DocumentOf<Trial> document(recovered->first, "Recover");
        const auto range = std::make_shared<OpenTrial>(
            *this, document, note.file.empty() ? PlaySession::Manner::Played : PlaySession::Manner::Replayed,
            std::move(recovered->second));
        range->origin = documents.front();
        noteUnsavedTabs(*range, documents);
        show(range);
        then(range);
    });
}

void PlayWorkspace::reload() {
    files.close(current(), [this, file = session()->document.file()] { open(file); });
}

WorkspaceLayout* PlayWorkspace::makeLayout(Actions& actions) {
    return new PlayLayout(*this, actions);
}

Workspace::Status PlayWorkspace::status() const {
    if (!current()->pilot.isAtControls()) {
        return {"P: pause or resume · Esc: menu"};
    }
    return {.hint = "W A S D: drive · Space: brake · Mouse: aim · Click: fire · 1 to 4: shell · Q: weapon · T: lock · "
                    "Shift: sight · "
                    "Right drag: look · Wheel: zoom · Esc: menu",
            .cameraIsFree = false};
}

void PlayWorkspace::playAgain() {
    if (session()->manner == PlaySession::Manner::Played && session()->document.file().empty()) {
        session()->document.edit("New seed", [this](Trial& trial) {
            trial.seed = nextSeed();
            return Result<>();
        });
    }
    restart();
}

void PlayWorkspace::restart() {
    const std::shared_ptr<OpenTrial> range = current();
    if (std::exchange(range->isRestarting, true)) {
        return;
    }
    const Trial trial = range->session.document.value();
    const auto load = [trial, start = LoadedTrial{range->assets, range->looks},
                       tabs = vehicleTabs()](Progress& progress) { return loadWithTabs(trial, start, tabs, progress); };
    const auto done = [this, range, trial](Result<LoadedTrial> loaded) {
        range->isRestarting = false;
        if (range->session.document.value() == trial && loaded) {
            const auto level = range->unsavedTabs.extract(trial.level->builtIn);
            noteUnsavedTabs(*range, documents);
            // The level is not loaded again, so its old revision stands.
            if (level) {
                range->unsavedTabs[level.key()] = level.mapped();
            }
            range->assets = std::move(loaded->assets);
            range->looks = std::move(loaded->looks);
            range->session.restart(std::move(loaded->world));
        } else if (range->session.document.value() == trial) {
            // Or it would be tried again for ever.
            if (!range->session.followDocument()) {
                range->session.document.edit("Go back", [&](Trial& edited) {
                    return Result<>().map([&] { edited = range->session.started(); });
                });
            }
            files.report("It cannot be played.", loaded.error());
        }
        invalidate();
    };
    documents.jobs.run<LoadedTrial>("Loading the trial", load, done, JobQueue::Cancel::NotAllowed);
}

void PlayWorkspace::stop() {
    const std::shared_ptr<OpenTrial> range = current();
    const std::shared_ptr<OpenDocument> origin = range->origin.lock();
    if (range->session.document.isModified()) {
        Q_EMIT documents.said("The trial has changes. Save it, or close its tab", true);
        return;
    }
    documents.remove(range);
    if (std::ranges::count(documents.tabs(), origin) > 0) {
        documents.bringToFront(origin);
    }
}

} // namespace glacis
