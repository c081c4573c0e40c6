#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/Viewport.h"

#include <QMenu>
#include <QMouseEvent>

namespace glacis {

class LevelViewport : public Viewport {
public:
    explicit LevelViewport(LevelWorkspace& levels) : Viewport(levels), levels_(levels) {}

private:
    Scene scene() override {
        OpenLevel& open = *levels_.current();
        return levelScene(open.session, levels_.tools, open.input.feedback(), open.drawing, documents().quality,
                          levels_.pictures());
    }
    Qt::CursorShape cursorShape() const override {
        const LevelFeedback& feedback = levels_.current()->input.feedback();
        if (feedback.viewCubeSide || feedback.handle || feedback.point || feedback.isOnRoofHandle) {
            return Qt::PointingHandCursor;
        }
        return feedback.groundM && !levels_.tools.selects() ? Qt::CrossCursor : Qt::ArrowCursor;
    }
    bool panelsFollowDrag() const override { return !levels_.tools.hasBrush(); }
    void takeToolResults() override { levels_.takeToolResults(); }

    void mousePressEvent(QMouseEvent* event) override {
        pressed_ = {event->position(), levels_.session()->view.camera.eye()};
        Viewport::mousePressEvent(event);
    }
    /// A right click that does not move the camera selects what is under it, and opens a menu of this widget's actions.
    void mouseReleaseEvent(QMouseEvent* event) override {
        Viewport::mouseReleaseEvent(event);
        if (event->button() != Qt::RightButton ||
            (event->position() - pressed_.first).manhattanLength() > clickSlackPx ||
            glm::distance(levels_.session()->view.camera.eye(), pressed_.second) > 0.01) {
            return;
        }
        levels_.adjustView([&](LevelSession& session) {
            const std::optional<LevelHit> hit = session.hitAt({event->position().x(), event->position().y()});
            session.view.clickedM = hit ? std::optional(hit->pointM) : std::nullopt;
            session.view.selection =
                hit && !session.view.selection.contains(hit->thing) ? hit->thing : session.view.selection;
        });
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions());
        menu->popup(event->globalPosition().toPoint());
    }

    LevelWorkspace& levels_;
    std::pair<QPointF, Vec3> pressed_; ///< The pointer and the camera's eye.
};

} // namespace glacis
