#pragma once

#include "editor/ui/desk/LevelDesk.h"
#include "editor/ui/viewport/Viewport.h"

namespace glacis {

class LevelViewport : public Viewport {
public:
    explicit LevelViewport(LevelDesk& levels) : Viewport(levels.desk, DocumentKind::Level), levels_(levels) {}

private:
    Scene scene() override {
        OpenLevel& open = *levels_.current();
        return levelScene(open.bench, levels_.tools, open.input.feedback(), open.drawing, desk().quality,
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
    void heedTool() override { levels_.heedTool(); }

    LevelDesk& levels_;
};

} // namespace glacis
