#pragma once

#include "editor/level/ui/OpenLevel.h"
#include "editor/widgets/JobQueue.h"

#include <QTimer>

namespace glacis {

class LevelWorkspace;

/// Fights battles on a copy of a level, while the user goes on working. Its tab gets the results as they come.
class BattleRunner : public QObject {
    Q_OBJECT

public:
    explicit BattleRunner(LevelWorkspace& levels);

    double count = 200;

    /// On the level in front.
    void start();
    /// The battles that have ended are kept.
    void cancel() { jobs_.cancel(); }
    bool isRunning() const { return jobs_.isBusy(); }
    Progress::Report report() const { return jobs_.report(); }

Q_SIGNALS:
    void started();

private:
    /// What the job has so far.
    struct Latest {
        std::mutex mutex;
        std::optional<BattleRun> run;
        bool isNew = false;
    };

    void deliver();

    LevelWorkspace& levels_;
    std::weak_ptr<OpenLevel> tested_;
    bool hasDelivered_ = false;
    std::shared_ptr<Latest> latest_;
    QTimer ticker_;
    JobQueue jobs_;
};

} // namespace glacis
