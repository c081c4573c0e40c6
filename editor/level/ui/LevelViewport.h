#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/Viewport.h"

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
        if (feedback.viewCubeSide || feedback.handle || feedback.point) {
            return Qt::PointingHandCursor;
        }
        return feedback.groundM && !levels_.tools.selects() ? Qt::CrossCursor : Qt::ArrowCursor;
    }
    bool panelsFollowDrag() const override { return !levels_.tools.hasBrush(); }
    void takeToolResults() override { levels_.takeToolResults(); }

    LevelWorkspace& levels_;
};

} // namespace glacis
