#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/viewport/SceneView.h"

#include <QElapsedTimer>

#include <set>

namespace glacis {

/// The one 3D view of the main window. It shows the current document, and hands the pointer to its input.
class Viewport : public SceneView {
public:
    explicit Viewport(Desk& desk);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    ViewportInput& input() const { return desk_.current()->input; }
    void refresh();
    void flyStep();
    Qt::CursorShape cursorShape() const;

    Desk& desk_;
    std::set<int> flyKeys_;
    QTimer flyTimer_;
    QElapsedTimer flyClock_;
};

} // namespace glacis
