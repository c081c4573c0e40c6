#pragma once

#include "editor/render/Scene.h"
#include "editor/widgets/JobQueue.h"
#include "editor/workspace/OpenDocument.h"

#include <QTimeLine>
#include <QTimer>

namespace glacis {

/// The open documents, and what the whole window shares. A panel changes something and calls `invalidate`, and every
/// panel then refreshes itself, so no panel needs to know of another.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    explicit DocumentManager(Quality startQuality);

    Quality quality;
    JobQueue jobs;                      ///< The jobs that the status bar shows, with their progress and Cancel.
    std::vector<Workspace*> workspaces; ///< Each adds itself. A workspace may refer to an earlier one's documents.

    const std::vector<std::shared_ptr<OpenDocument>>& tabs() const { return open_; }
    /// Returns the active document, or null if nothing is open.
    const std::shared_ptr<OpenDocument>& front() const { return front_; }
    bool shows(const Workspace& workspace) const { return front_ && &front_->workspace == &workspace; }
    /// The workspace's tab that was in front last, or null if it has none.
    std::shared_ptr<OpenDocument> latestOf(const Workspace& workspace) const;
    /// The tab of that file, or null.
    std::shared_ptr<OpenDocument> tabOf(const Path& file) const;
    /// Returns the workspace whose documents have that file's extension, or null.
    Workspace* workspaceFor(const Path& file) const;

    void add(std::shared_ptr<OpenDocument> document);
    void bringToFront(std::shared_ptr<OpenDocument> document);
    void remove(const std::shared_ptr<OpenDocument>& document);

    /// Ends any gesture first. If the action fails, the status bar says why.
    void actOn(OpenDocument& document, const std::function<Result<>()>& action);
    /// Undoes or redoes to that step of the document in front.
    void goToStep(std::size_t step);
    /// Sets the undo memory limit for every document, and saves it in the settings.
    void setUndoLimit(std::size_t bytes);
    /// Animates the current camera to `camera`. The animation stops if the user moves the camera.
    void flyTo(const Camera& camera);

    /// Any number of calls lead to one refresh, once the events that are waiting have been handled.
    void invalidate();
    void invalidateViewport();
    void refreshNow();

Q_SIGNALS:
    void frontChanged();
    void panelsStale();
    void viewportStale();
    /// A message for the status bar.
    void said(const QString& message, bool isError);

private:
    struct Flight {
        Camera from;
        Camera to;
        Camera last;
    };

    void glide(double share);

    std::vector<std::shared_ptr<OpenDocument>> open_;
    std::shared_ptr<OpenDocument> front_;
    std::map<const Workspace*, std::weak_ptr<OpenDocument>> latest_;
    QTimer refreshTimer_;
    QTimeLine flightTime_{350};
    Flight flight_;
    bool panelsAreStale_ = false;
};

} // namespace glacis
