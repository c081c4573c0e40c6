#include "editor/widgets/SceneView.h"

#include <QBoxLayout>
#include <QWheelEvent>

namespace glacis {

SceneView::SceneView() : window_(new SceneWindow) {
    QWidget* container = createWindowContainer(window_, this);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setFocusPolicy(Qt::NoFocus);
    container->setAcceptDrops(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container);
    setMinimumSize(240, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

Pointer SceneView::pointerOf(const QSinglePointEvent& event) {
    const Qt::KeyboardModifiers keys = event.modifiers();
    return {{event.position().x(), event.position().y()},
            keys.testFlag(Qt::ControlModifier),
            keys.testFlag(Qt::ShiftModifier),
            keys.testFlag(Qt::AltModifier)};
}

std::optional<Button> SceneView::buttonOf(const QSinglePointEvent& event) {
    switch (event.button()) {
    case Qt::LeftButton:
        return Button::Left;
    case Qt::MiddleButton:
        return Button::Middle;
    case Qt::RightButton:
        return Button::Right;
    default:
        return std::nullopt;
    }
}

double SceneView::notchesOf(const QWheelEvent& event) {
    return event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
}

} // namespace glacis
