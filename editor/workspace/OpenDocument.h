#pragma once

#include "editor/core/DiskWatch.h"
#include "editor/core/History.h"
#include "editor/core/PointerInput.h"

namespace glacis {

class Workspace;

/// A tab of the window.
class OpenDocument {
public:
    /// A save of the document as it is now. `write` runs on any thread, and `noteDone` follows it on the UI thread.
    struct Saving {
        std::function<Result<>()> write;
        std::function<void()> noteDone;
    };

    explicit OpenDocument(Workspace& owner) : workspace(owner) {}
    virtual ~OpenDocument() = default;
    OpenDocument(const OpenDocument&) = delete;
    OpenDocument& operator=(const OpenDocument&) = delete;

    Workspace& workspace;
    const std::shared_ptr<DiskWatch> disk = std::make_shared<DiskWatch>();

    virtual History& history() = 0;
    virtual PointerInput& pointer() = 0;
    virtual Saving savingTo(const Path& file) = 0;
    /// Writes a copy for autosave, after which the document still counts as unsaved.
    virtual std::function<Result<>()> copyingTo(const Path& file) { return savingTo(file).write; }
    /// Whether a crash now would lose something.
    virtual bool needsAutosave() { return history().isModified(); }
    /// A tab whose changes must be saved before this one can refer to its file, or null. Fails if it cannot be saved.
    virtual Result<std::shared_ptr<OpenDocument>> tabToSaveFirst() const { return nullptr; }
    /// Drops from the view whatever an edit or an undo has removed.
    virtual void tidyView() = 0;
    virtual void prepareScreenshot() {}
    virtual void frameEverything() = 0;
    /// Adds the document's file and view state to the list of recent files.
    virtual void remember() const = 0;
    virtual void restoreView() = 0;

    /// Keeps everything framed as the panels settle round the viewport, until the user moves the camera.
    void fitViewport(const Vec2& sizePx);

protected:
    Camera framedCamera_;
};

} // namespace glacis
