#pragma once

#include "editor/widgets/SceneView.h"
#include "editor/workspace/Workspace.h"

#include <QElapsedTimer>

#include <set>

namespace glacis {

/// A workspace's 3D view. It shows the document in front, if that is the workspace's own, and hands the pointer to its
/// input.
class Viewport : public SceneView {
protected:
    explicit Viewport(Workspace& workspace);

    DocumentManager& documents() const { return documents_; }
    /// These are asked only while it has a document to show.
    virtual Scene scene() = 0;
    virtual Qt::CursorShape cursorShape() const = 0;
    /// Panels follow what is dragged, but wait for the end of a brush's stroke.
    virtual bool panelsFollowDrag() const = 0;
    virtual void takeToolResults() {}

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
    PointerInput& input() const { return documents_.front()->pointer(); }
    void refresh();
    void holdStep();

    DocumentManager& documents_;
    Workspace& workspace_;
    std::set<int> flyKeys_;
    QTimer holdTimer_; ///< Runs while a button is held.
    QElapsedTimer flyClock_;
};

} // namespace glacis
