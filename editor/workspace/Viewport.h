#pragma once

#include "editor/widgets/SceneView.h"
#include "editor/workspace/Workspace.h"

#include <QElapsedTimer>
#include <QTouchEvent>

#include <set>

namespace glacis {

/// A workspace's 3D view. It shows the active document, if that belongs to the workspace, and forwards pointer events
/// to the document's input.
class Viewport : public SceneView {
protected:
    explicit Viewport(Workspace& workspace);

    DocumentManager& documents() const { return documents_; }
    /// The following functions are called only while the viewport has a document to show.
    virtual Scene scene() = 0;
    virtual Qt::CursorShape cursorShape() const = 0;
    /// Whether the panels refresh during the current drag. For a brush stroke they wait until it ends.
    virtual bool panelsFollowDrag() const = 0;
    virtual void takeToolResults() {}

    /// A touchpad's fingers are no points of the screen.
    static bool isOnScreenTouch(const QTouchEvent& event);
    /// Those that are down.
    static std::map<int, Vec2> fingersOf(const QTouchEvent& event);

    bool event(QEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    PointerInput& input() const { return documents_.front()->pointer(); }
    Pointer pressedPointer(const QMouseEvent& event) const;
    bool takeGesture(const QEvent& event);
    void refresh();
    void holdStep();

    DocumentManager& documents_;
    Workspace& workspace_;
    std::optional<double> penPressure_; ///< Set while a pen is down. Qt follows each of its events with the mouse's.
    std::set<int> flyKeys_;
    QTimer holdTimer_; ///< Runs while a button is held.
    QElapsedTimer flyClock_;
};

} // namespace glacis
