#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/desk/OpenRange.h"

namespace glacis {

/// Starts and stops runs, and is what the Range workspace's panels share. It acts on the run that is in front.
class RangeDesk : public QObject {
    Q_OBJECT

public:
    using Bench = RangeBench;

    explicit RangeDesk(Desk& shared);

    Desk& desk;
    bool playsSound = true;
    std::optional<std::uint32_t> fixedSeed; ///< With none, each run draws its own.

    std::shared_ptr<OpenRange> current() const { return std::dynamic_pointer_cast<OpenRange>(desk.front()); }
    RangeBench* bench() const { return current() ? &current()->bench : nullptr; }
    void act(const std::function<Result<>(RangeBench&)>& action);
    void adjustView(const std::function<void(RangeBench&)>& change);
    void touch() { desk.touch(); }

    /// The vehicle in front goes on the firing range, and a level is played as it is. With neither, the samples are.
    void play();
    /// In place of the run in front, with its vehicle. With no tab given, it is the firing range.
    void changeLevel(const std::shared_ptr<OpenDocument>& level);
    void replay(const Path& file);
    /// Opens an autosaved trial as unsaved changes to `file`, which may be empty. `then` is given its tab.
    void recover(const Path& copy, const Path& file,
                 const std::function<void(const std::shared_ptr<OpenDocument>&)>& then);
    /// One of those in resources/trials.
    void replaySample(const QString& name);
    /// With a new seed, unless that is fixed or the run is a replay.
    void playAgain();
    void restart();
    void stop();

    /// The samples, the vehicles that are open, and those that the trial in front names.
    std::vector<Reference<Vehicle>> vehicles() const;

Q_SIGNALS:
    /// Only while a run is in front.
    void panelsStale();
    /// The run has moved on, and nothing else has changed.
    void ticked();
    void failed(const QString& headline, const QString& cause);
    void reported(const QString& title, const QString& text);

private:
    using Tabs = std::vector<std::pair<Reference<Vehicle>, Vehicle>>;

    std::uint32_t nextSeed() const;
    Tabs vehicleTabs() const;
    void playLevel(const std::shared_ptr<OpenLevel>& level, const std::optional<Reference<Vehicle>>& vehicle);
    void begin(Trial trial, const std::optional<Level>& level);
    /// The file is empty for a sample.
    void replayFrom(const Path& file, const std::function<Result<Trial>()>& read);
    void show(const std::shared_ptr<OpenRange>& range);
};

/// How a trial names what is in a tab: as its file, as a sample, or with `unsavedMark`.
Reference<Vehicle> referenceTo(const DocumentOf<Vehicle>& document);

} // namespace glacis
