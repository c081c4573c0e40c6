#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/viewport/SceneView.h"

#include <QElapsedTimer>

#include <set>

namespace glacis {

/// A workspace's 3D view. It shows the document in front, if that is of its kind, and hands the pointer to its input.
class Viewport : public SceneView {
protected:
    Viewport(Desk& desk, DocumentKind kind);

    Desk& desk() const { return desk_; }
    /// These are asked only while it has a document to show.
    virtual Scene scene() = 0;
    virtual Qt::CursorShape cursorShape() const = 0;
    /// Panels follow what is dragged, but wait for the end of a brush's stroke.
    virtual bool panelsFollowDrag() const = 0;
    virtual void heedTool() {}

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
    PointerInput& input() const { return desk_.front()->pointer(); }
    void refresh();
    void holdStep();

    Desk& desk_;
    DocumentKind kind_;
    std::set<int> flyKeys_;
    QTimer holdTimer_; ///< Runs while a button is held.
    QElapsedTimer flyClock_;
};

} // namespace glacis
