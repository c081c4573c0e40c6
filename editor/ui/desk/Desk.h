#pragma once

#include "editor/scene/VehicleDrawing.h"
#include "editor/tools/ViewportInput.h"

#include <QObject>
#include <QTimer>

namespace glacis {

/// A tab of the window.
struct OpenVehicle {
    OpenVehicle(Workbench opened, const ToolSettings& tools) : bench(std::move(opened)), input(bench, tools) {}

    Workbench bench;
    ViewportInput input;
    VehicleDrawing drawing;
    Camera framedCamera = bench.view.camera; ///< As it was last framed without being asked.
};

/// What the window's panels share: the open documents and the tool. A panel changes it and calls `touch`, and every
/// panel then shows it afresh, so no panel knows of another.
class Desk : public QObject {
    Q_OBJECT

public:
    explicit Desk(Quality startQuality);

    ToolSettings tools;
    Quality quality;

    const std::vector<std::shared_ptr<OpenVehicle>>& openVehicles() const { return open_; }
    /// Both are null with nothing open.
    const std::shared_ptr<OpenVehicle>& current() const { return current_; }
    Workbench* bench() const { return current_ ? &current_->bench : nullptr; }

    OpenVehicle& add(Workbench bench);
    void makeCurrent(std::shared_ptr<OpenVehicle> vehicle);
    void remove(const std::shared_ptr<OpenVehicle>& vehicle);

    /// Marking needs the armour view, so a marking tool brings it up. The gun marker is brought into view likewise.
    void chooseTool(ToolKind tool);
    /// Acts on the current document, if there is one, and says why if that is refused.
    void act(const std::function<Result<>(Workbench&)>& action);
    void adjustView(const std::function<void(Workbench&)>& change);

    /// Any number of touches lead to one refresh, once the events that are waiting have been handled.
    void touch();
    void touchViewport();
    void refreshNow();

Q_SIGNALS:
    void panelsStale();
    void viewportStale();
    void said(const QString& message, bool isComplaint);

private:
    std::vector<std::shared_ptr<OpenVehicle>> open_;
    std::shared_ptr<OpenVehicle> current_;
    QTimer refreshTimer_;
    bool panelsTouched_ = false;
};

} // namespace glacis
