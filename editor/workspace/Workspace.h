#pragma once

#include "editor/core/Image.h"
#include "editor/core/RecoverySlot.h"
#include "editor/export/GameExport.h"
#include "editor/workspace/ActionSpec.h"
#include "editor/workspace/DocumentManager.h"

namespace glacis {

class Actions;
class FileFlow;
class WorkspaceLayout;

/// All that the main window knows of one kind of document: how to open it, its actions, and its panels.
class Workspace : public QObject {
    Q_OBJECT

public:
    struct Info {
        QString name; ///< Shown on the workspace's tab, and used in the settings.
        QString noun; ///< What one of the workspace's files is called.
        std::string extension;
        QString icon;
        QString actionPrefix; ///< Keeps the workspace's action keys unique in the settings.
        ActionPlacement ways; ///< The actions that the workspace's tab offers while no document is open.
        bool exports = true;
        bool reloadIsUndoStep = true;
    };
    /// The groups of actions, in the order in which they are added to the menus.
    struct ActionGroups {
        std::vector<ActionSpec> create; ///< The actions that create a document.
        std::vector<ActionSpec> file;   ///< For the File menu, above Export.
        std::vector<ActionSpec> other;
    };
    /// What the workspace adds to the start page.
    struct StartItems {
        struct Sample {
            QString title;
            std::function<void()> open;
            std::function<Image(int widthPx, int heightPx)> draw; ///< Runs on any thread.
        };
        std::vector<std::pair<QString, std::function<void()>>> buttons;
        std::vector<Sample> samples;
    };
    struct Status {
        std::string hint; ///< What the keys and the left button do now.
        std::string underCursor;
        bool cameraIsFree = true;
    };
    using Then = std::function<void()>;
    using ThenWithTab = std::function<void(const std::shared_ptr<OpenDocument>&)>;
    /// A callback that builds the export. It may run on any thread.
    using Exporter = std::function<Result<GameExport>(const Path& file, Progress&)>;

    DocumentManager& documents;
    FileFlow& files;
    const Info info;

    bool isInFront() const { return documents.shows(*this); }
    void invalidate() { documents.invalidate(); }

    virtual ActionGroups actions() = 0;
    virtual WorkspaceLayout* makeLayout(Actions& actions) = 0;
    virtual StartItems startItems() { return {}; }

    virtual void open(const Path& file) = 0;
    /// Imports the foreign files that it recognises, and removes them from `offered`. Later workspaces are asked first.
    virtual void import(std::vector<Path>& /*offered*/) {}
    /// Offers a new version of a model. `known` holds the files by which its document may be found. Returns whether it
    /// has one for it.
    virtual bool update(const Path& /*model*/, const std::vector<Path>& /*known*/) { return false; }
    /// Opens an autosaved copy in a new tab.
    virtual void recover(const RecoveryNote& note, const ThenWithTab& then) = 0;

    // The next three functions are called only while the workspace is active.
    virtual Status status() const = 0;
    virtual void reload() = 0;
    virtual Exporter exporter() { return {}; }

    /// Whether the workspace has background work running, apart from the window's jobs.
    virtual bool isBusy() const { return false; }
    /// Called before the window closes. Calls `then` once any unsaved work outside the tabs is saved or discarded.
    virtual void askToClose(const Then& then) { then(); }
    virtual void saveSettings() const {}

Q_SIGNALS:
    /// Emitted when the workspace's panels should refresh.
    void panelsStale();

protected:
    Workspace(DocumentManager& manager, FileFlow& flow, Info own)
        : documents(manager), files(flow), info(std::move(own)) {
        manager.workspaces.push_back(this);
    }
};

} // namespace glacis
