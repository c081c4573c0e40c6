#include "editor/workspace/OpenDocument.h"

namespace glacis {

void OpenDocument::fitViewport(const Vec2& sizePx) {
    Camera& camera = pointer().camera();
    const bool reframes = camera == framedCamera_ && camera.viewportPx != sizePx;
    camera.viewportPx = sizePx;
    if (reframes) {
        frameEverything();
        framedCamera_ = camera;
    }
}

} // namespace glacis
