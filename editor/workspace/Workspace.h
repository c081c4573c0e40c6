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
        QString name; ///< On its tab, and in the settings.
        QString noun; ///< What one of its files is called.
        std::string extension;
        QString icon;
        QString actionPrefix; ///< Keeps its actions' keys apart from the others' in the settings.
        ActionPlacement ways; ///< The actions that its tab offers while it has no document.
        bool exports = true;
        bool reloadIsUndoStep = true;
    };
    /// In the order in which they reach the menus.
    struct ActionGroups {
        std::vector<ActionSpec> create; ///< The ways to get a document.
        std::vector<ActionSpec> file;   ///< For the File menu, above Export.
        std::vector<ActionSpec> other;
    };
    /// What it adds to the start page.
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
    /// Runs on any thread.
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
    /// Is offered other programs' files, before the workspaces that come ahead of it. It removes those that it takes.
    virtual void import(std::vector<Path>& /*offered*/) {}
    /// Opens an autosaved copy in a new tab.
    virtual void recover(const RecoveryNote& note, const ThenWithTab& then) = 0;

    // These three are called only while it is in front.
    virtual Status status() const = 0;
    virtual void reload() = 0;
    virtual Exporter exporter() { return {}; }

    /// Whether it is working anything out in the background, apart from the window's jobs.
    virtual bool isBusy() const { return false; }
    /// Before the window closes. `then` follows once any unsaved work outside its tabs has been saved or given up.
    virtual void askToClose(const Then& then) { then(); }
    virtual void saveSettings() const {}

Q_SIGNALS:
    /// Its panels should refresh themselves.
    void panelsStale();

protected:
    Workspace(DocumentManager& manager, FileFlow& flow, Info own)
        : documents(manager), files(flow), info(std::move(own)) {
        manager.workspaces.push_back(this);
    }
};

} // namespace glacis
