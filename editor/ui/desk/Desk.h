#pragma once

#include "editor/ui/desk/JobQueue.h"
#include "editor/ui/desk/LiveFindings.h"
#include "editor/ui/desk/OpenDocument.h"

#include <QObject>
#include <QTimeLine>
#include <QTimer>

namespace glacis {

using SlowEdit = std::function<Result<>(Vehicle&, Progress&)>;

/// What the window's panels share: the open documents and the vehicle tool. A panel changes it and calls `touch`, and
/// every panel then shows it afresh, so no panel knows of another.
class Desk : public QObject {
    Q_OBJECT

public:
    using Bench = Workbench;

    explicit Desk(Quality startQuality);

    ToolSettings tools;
    Quality quality;
    JobQueue jobs; ///< Those that the status bar shows.
    LiveFindings findings{[this] { touchViewport(); }, [this] { touch(); }};

    const std::vector<std::shared_ptr<OpenDocument>>& documents() const { return open_; }
    std::vector<std::shared_ptr<OpenVehicle>> openVehicles() const;
    /// Null with nothing open.
    const std::shared_ptr<OpenDocument>& front() const { return front_; }
    bool shows(DocumentKind kind) const { return front_ && front_->kind() == kind; }
    /// The one that was in front last, if any is open.
    std::shared_ptr<OpenDocument> latestOf(DocumentKind kind) const;
    /// Both are null unless a vehicle is in front.
    const std::shared_ptr<OpenVehicle>& current() const { return current_; }
    Workbench* bench() const { return current_ ? &current_->bench : nullptr; }

    bool showsMap() const { return current_ && current_->bench.view.shading == Shading::Protection; }

    std::shared_ptr<OpenVehicle> add(Workbench bench);
    void add(std::shared_ptr<OpenDocument> document);
    void bringToFront(std::shared_ptr<OpenDocument> document);
    void remove(const std::shared_ptr<OpenDocument>& document);
    /// Ends any gesture first, and says why if the action is refused.
    void actOn(OpenDocument& document, const std::function<Result<>()>& action);
    /// In the history of the document in front.
    void goToStep(std::size_t step);

    /// Marking needs the armour view, so a marking tool brings it up. Other tools bring up what they work on likewise.
    void chooseTool(ToolKind tool);
    /// Acts on the current vehicle, if there is one.
    void act(const std::function<Result<>(Workbench&)>& action);
    void adjustView(const std::function<void(Workbench&)>& change);
    /// One undo step of the current document, worked out in the background. If the user edits meanwhile, it is worked
    /// out again. `then` hears how it went. Without it, a refusal goes to the status bar.
    void editSlowly(const std::string& stepName, const SlowEdit& edit,
                    const std::function<void(Workbench&, const Result<>&)>& then = {});
    /// Makes it what the Fire tool fires, and Play too for as long as the tool keeps it.
    void fireWith(const Reference<Shell>& shell);
    void fireWith(const Reference<Rules>& rules);
    /// In place of the vehicle's first shell, and of the level's rules.
    std::optional<Reference<Shell>> shellForPlay() const {
        return chosenShell_ == tools.firing.shell ? chosenShell_ : std::nullopt;
    }
    std::optional<Reference<Rules>> rulesForPlay() const {
        return chosenRules_ == tools.firing.rules ? chosenRules_ : std::nullopt;
    }
    /// For every document, and it is remembered.
    void setUndoLimit(std::size_t bytes);
    /// Call when a shell's, a rule set's or a material's file has been written.
    void rereadDefinitions();
    /// Adds a box, and turns to a tool that can move it.
    void addBox(std::optional<ModuleType> module);
    /// Glides the current camera there, unless the user moves it first.
    void flyTo(const Camera& camera);

    /// Any number of touches lead to one refresh, once the events that are waiting have been handled.
    void touch();
    void touchViewport();
    void refreshNow();

Q_SIGNALS:
    void panelsStale();
    void viewportStale();
    void said(const QString& message, bool isComplaint);
    void hullLengthWanted();
    void firingChosen();

private:
    struct SlowStep {
        std::weak_ptr<OpenVehicle> vehicle;
        std::string name;
        SlowEdit edit;
        std::function<void(Workbench&, const Result<>&)> then;
    };
    struct Flight {
        Camera from;
        Camera to;
        Camera last;
    };

    void start(const SlowStep& step);
    void startSlowSelection();
    void glide(double share);

    std::vector<std::shared_ptr<OpenDocument>> open_;
    std::shared_ptr<OpenDocument> front_;
    std::map<DocumentKind, std::weak_ptr<OpenDocument>> latest_;
    std::shared_ptr<OpenVehicle> current_;
    std::optional<Reference<Shell>> chosenShell_;
    std::optional<Reference<Rules>> chosenRules_;
    QTimer refreshTimer_;
    QTimeLine flightTime_{350};
    Flight flight_;
    bool panelsTouched_ = false;
};

} // namespace glacis
