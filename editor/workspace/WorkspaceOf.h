#pragma once

#include "editor/core/Tool.h"
#include "editor/widgets/Labels.h"
#include "editor/workspace/FileFlow.h"
#include "editor/workspace/Workspace.h"

namespace glacis {

/// A workspace whose tabs are all of type `Tab`, which has a `session`. Panels edit the active tab through this class.
template <typename Tab>
class WorkspaceOf : public Workspace {
public:
    using Session = decltype(Tab::session);
    using Value = typename Session::Value;
    /// A callback that receives the edit's summary, or its error.
    using AfterEdit = std::function<void(Session&, const Result<std::string>&)>;

    /// Returns null for another workspace's tab.
    std::shared_ptr<Tab> find(const std::shared_ptr<OpenDocument>& document) const {
        const auto found = std::ranges::find(own_, document, &std::weak_ptr<Tab>::lock);
        return found != own_.end() ? found->lock() : nullptr;
    }
    std::vector<std::shared_ptr<Tab>> tabs() const {
        std::vector<std::shared_ptr<Tab>> list;
        std::ranges::transform(documents.tabs(), std::back_inserter(list),
                               [this](const auto& open) { return find(open); });
        std::erase(list, nullptr);
        return list;
    }
    /// Both functions return null unless this workspace is active.
    std::shared_ptr<Tab> current() const { return find(documents.front()); }
    Session* session() const { return isInFront() ? &current()->session : nullptr; }

    /// Acts on the tab in front, if it is ours. If the action fails, the status bar says why.
    void act(const std::function<Result<>(Session&)>& action) {
        if (const std::shared_ptr<Tab> tab = current()) {
            documents.actOn(*tab, [&] { return action(tab->session); });
        }
        invalidate();
    }
    /// Changes the view without editing the document or ending a gesture.
    void adjustView(const std::function<void(Session&)>& change) {
        if (Session* shown = session()) {
            change(*shown);
        }
        invalidate();
    }

protected:
    using Workspace::Workspace;

    void add(const std::shared_ptr<Tab>& tab) {
        std::erase_if(own_, [](const std::weak_ptr<Tab>& each) { return each.expired(); });
        own_.push_back(tab);
        documents.add(tab);
    }

    /// Makes one undo step, from a job that can be cancelled. If the user edits meanwhile, the job runs again.
    void runEdit(const std::weak_ptr<Tab>& tab, const BackgroundEdit<Value>& edit, const AfterEdit& then) {
        using Edited = std::pair<Value, std::string>;
        if (tab.expired()) {
            return;
        }
        const Value before = tab.lock()->session.document.value();
        const auto work = [before, edit](Progress& progress) -> Result<Edited> {
            Value after = before;
            GLACIS_TRY(std::string report, edit.apply(after, progress));
            return Edited{std::move(after), std::move(report)};
        };
        documents.jobs.run<Edited>(edit.stepName, work, [=, this](const Result<Edited>& edited) {
            const std::shared_ptr<Tab> open = tab.lock();
            if (!open || open->session.document.hasDraft() || open->session.document.value() != before) {
                QTimer::singleShot(100, this, [=, this] { runEdit(tab, edit, then); });
                return;
            }
            open->session.document.edit(edit.stepName, [&](Value& value) {
                return edited.map([&](const Edited& made) { value = made.first; });
            });
            then(open->session, edited.map([](const Edited& made) { return made.second; }));
            open->tidyView();
            invalidate();
        });
    }

    /// Makes a session in a job, and hands it to `show`, which adds its tab. `file` is empty for a new document.
    void openInBackground(std::string title, std::function<Result<Session>(Progress&)> make,
                          const std::function<void(Session)>& show, const Path& file = {}) {
        documents.jobs.run<Session>(
            std::move(title), std::move(make),
            [this, show, fingerprint = DiskWatch::fingerprintOnDisk(file)](Result<Session> made) {
                if (!made) {
                    files.report(QString("The %1 could not be opened.").arg(info.noun), made.error());
                } else if (!files.bringUp(made->document.file())) {
                    show(std::move(*made));
                    files.noteOpened(*documents.front(), fingerprint);
                }
            });
    }

    /// Makes the function to call once a reload's edit is done. It marks the document as saved, or reports the failure.
    std::function<void(Session&, const Result<>&)> afterReload() {
        const Path file = current()->history().file();
        return [this, file, disk = current()->disk,
                fingerprint = DiskWatch::fingerprintOnDisk(file)](Session& reloaded, const Result<>& result) {
            if (!result) {
                files.report("It could not be read again. What is in the tab is unchanged.", result.error());
                return;
            }
            reloaded.document.noteSaved(reloaded.document.value());
            disk->expect(file, fingerprint);
        };
    }

private:
    std::vector<std::weak_ptr<Tab>> own_;
};

} // namespace glacis
