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
    /// One of those in resources/trials.
    void replaySample(const QString& name);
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

    Tabs vehicleTabs() const;
    void playLevel(const std::shared_ptr<OpenLevel>& level, const std::optional<Reference<Vehicle>>& vehicle);
    void begin(const Trial& trial, const std::optional<Level>& level);
    /// The file is empty for a sample.
    void replayFrom(const Path& file, const std::function<Result<Trial>()>& read);
    void show(const std::shared_ptr<OpenRange>& range);
};

/// How a trial names what is in a tab: as its file, as a sample, or with `unsavedMark`.
Reference<Vehicle> referenceTo(const DocumentOf<Vehicle>& document);

} // namespace glacis
