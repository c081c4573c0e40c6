#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/play/ui/Gamepad.h"
#include "editor/play/ui/OpenTrial.h"
#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/WorkspaceOf.h"

#include <QElapsedTimer>

namespace glacis {

/// Starts and stops runs. Its panels are refreshed only while it is in front.
class PlayWorkspace : public WorkspaceOf<OpenTrial> {
    Q_OBJECT

public:
    PlayWorkspace(DocumentManager& manager, FileFlow& flow, VehicleWorkspace& vehicleEditor,
                  LevelWorkspace& levelEditor);

    VehicleWorkspace& vehicleWorkspace;
    LevelWorkspace& levelWorkspace;
    PadBindings pad = storedPadBindings();
    bool playsSound = true;
    std::optional<std::uint32_t> fixedSeed; ///< With none, each run draws its own.

    ActionGroups actions() override;
    WorkspaceLayout* makeLayout(Actions& actions) override;
    Status status() const override;
    /// Replays it.
    void open(const Path& file) override;
    void recover(const RecoveryNote& note, const ThenWithTab& then) override;
    void reload() override;

    /// The vehicle in front goes on the firing range, and a level is played as it is. With neither, the samples are.
    void play();
    /// Starts a new run with the same vehicle on that level, or on the firing range if it is null.
    void changeLevel(const std::shared_ptr<OpenLevel>& level);
    /// Replays one of the trials in resources/trials.
    void replaySample(const QString& name);
    /// Replays a battle of a test, on the level as it was then.
    void watch(const BattleMoment& moment);
    /// With a new seed, unless that is fixed or the run is a replay.
    void playAgain();
    void restart();
    void stop();

    /// These two are defined in PlayingTogether.cpp. The first needs a level in front.
    void askToHost();
    void askToJoin();

    /// The samples, the vehicles that are open, and those that the trial in front names.
    std::vector<Reference<Vehicle>> vehicles() const;

Q_SIGNALS:
    /// The run has moved on, and nothing else has changed.
    void ticked();

private:
    using Tabs = std::vector<std::pair<Reference<Vehicle>, Vehicle>>;

    std::uint32_t nextSeed() const;
    Tabs vehicleTabs() const;
    void playLevel(const std::shared_ptr<OpenLevel>& level, const std::optional<Reference<Vehicle>>& vehicle);
    void begin(Trial trial, const std::optional<Level>& level);
    /// The file is empty for a sample.
    void replayFrom(const Path& file, const std::function<Result<Trial>()>& read);
    void recoverNow(const RecoveryNote& note, const ThenWithTab& then);
    /// `hosting` is null for a match that another window hosts.
    void askForSeat(const std::shared_ptr<Peer>& peer, const std::string& player, const std::shared_ptr<Job>& hosting,
                    const std::string& invitation);
    void keepUpWithOthers();
    /// A tab for a run that has no file. Stopping it goes back to `origin`.
    std::shared_ptr<OpenTrial> makeScratchTab(const Trial& trial, PlaySession::Manner manner, LoadedTrial loaded,
                                              const std::weak_ptr<OpenDocument>& origin);
    void show(const std::shared_ptr<OpenTrial>& range);

    bool rangeShowsPanels_ = false; ///< Each run on the range starts as the last was left.
    QTimer netTicker_;
    QElapsedTimer netClock_;
};

/// How a trial names what is in a tab: as its file, as a sample, or with `unsavedMark`.
Reference<Vehicle> referenceTo(const DocumentOf<Vehicle>& document);

} // namespace glacis
