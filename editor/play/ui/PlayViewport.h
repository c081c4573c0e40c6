#pragma once

#include "editor/play/TouchControls.h"
#include "editor/play/ui/PlayWorkspace.h"
#include "editor/play/ui/Speaker.h"
#include "editor/workspace/Viewport.h"

namespace glacis {

/// Runs the clock of the run in front, and hands the keys and the pointer to its pilot.
class PlayViewport : public Viewport {
public:
    explicit PlayViewport(PlayWorkspace& workspace);

protected:
    bool event(QEvent* event) override;

private:
    Scene scene() override;
    Qt::CursorShape cursorShape() const override;
    bool panelsFollowDrag() const override { return false; }

    void tick();
    /// Returns where the sticks would drive.
    Vec2 followSticks(double realS);
    bool takeKey(const QKeyEvent& event);
    bool takeButton(const QMouseEvent& event);
    void showPauseMenu();
    void reportError(const Result<>& result);

    PlayWorkspace& runs_;
    SceneView* shellView_;
    std::unique_ptr<Speaker> speaker_;
    QTimer ticker_;
    QElapsedTimer clock_;
    std::set<int> keys_;
    std::optional<Vec2> pointerPx_;
    std::optional<TouchControls> touch_; ///< From the first touch until the mouse is next used.
    bool aimsAtMiddle_ = false;          ///< As it does with a gamepad or by touch.
    bool holdsTrigger_ = false;
    bool looksAround_ = false;
    std::pair<std::size_t, bool>
        shown_; ///< How many shots were over, and whether it was paused, when the panels were last told.
};

} // namespace glacis
