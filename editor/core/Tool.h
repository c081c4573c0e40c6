#pragma once

#include "editor/core/PointerInput.h"
#include "editor/core/Session.h"
#include "sim/core/Progress.h"

namespace glacis {

/// The state that is passed to a tool's callbacks.
template <typename Session, typename Settings, typename Feedback>
struct ToolContextOf {
    Session& session;
    Settings& settings;
    Feedback feedback; ///< What the viewport shows at the pointer.
};

/// A tool is a stateless set of callbacks, any of which may be null.
template <typename Context>
struct Tool {
    std::string_view name;
    std::string_view hint; ///< What the left button does, for the status bar.
    /// Returns null if the tool has no drag here. A drag then orbits, and a click goes to `click`.
    std::unique_ptr<Gesture> (*press)(Context&, const Pointer&) = nullptr;
    void (*click)(Context&, const Pointer&) = nullptr;
    /// Adds to the feedback, while no button is held.
    void (*hover)(Context&, const Pointer&) = nullptr;
};

/// A gesture that drafts edits as it goes, and makes them one undo step when it ends.
template <typename Session>
class EditGesture : public Gesture {
public:
    EditGesture(Session& session, std::string stepName)
        : session_(session), stepName_(std::move(stepName)), before_(session.view.selection) {}

    void end() override { session_.document.commitDraft(stepName_); }
    void cancel() override {
        session_.document.dropDraft();
        session_.view.selection = before_;
    }

protected:
    Session& session() const { return session_; }
    const auto& selectionBefore() const { return before_; }

private:
    Session& session_;
    std::string stepName_;
    decltype(std::declval<Session>().view.selection) before_;
};

/// An edit that may take too long for the UI thread. It works on a copy of the document, and returns a one-line
/// summary, which may be empty.
template <typename Value>
struct BackgroundEdit {
    std::string stepName;
    std::function<Result<std::string>(Value&, Progress&)> apply;
};

/// Forwards pointer events to the tool chosen in the settings. A `toolOf` overload must return that `Tool`.
template <typename Context>
class ToolInput : public PointerInput {
public:
    const auto& feedback() const { return context_.feedback; }

protected:
    explicit ToolInput(Context context) : PointerInput(context.session.view.camera), context_(std::move(context)) {}

    std::unique_ptr<Gesture> pressTool(const Pointer& pointer) override {
        return tool().press != nullptr && !context_.feedback.viewCubeSide ? tool().press(context_, pointer) : nullptr;
    }
    void clickTool(const Pointer& pointer) override {
        if (tool().click != nullptr) {
            tool().click(context_, pointer);
        }
    }
    void hoverTool(const Pointer& pointer) {
        if (tool().hover != nullptr) {
            tool().hover(context_, pointer);
        }
    }

    Context context_;

private:
    const Tool<Context>& tool() const { return toolOf(context_.settings.tool); }
};

} // namespace glacis
