#pragma once

#include "sim/platform/Files.h"

#include <numeric>
#include <vector>

namespace glacis {

/// The base of every open document, which holds its undo steps and its file path.
class History {
public:
    static constexpr std::size_t defaultLimitBytes = std::size_t{1} << 30U;

    virtual ~History() = default;

    /// Goes up whenever the document's value changes.
    std::uint64_t revision() const { return revision_; }

    const std::vector<std::string>& stepNames() const { return names_; }
    std::size_t currentStep() const { return current_; }
    void goToStep(std::size_t step) {
        dropDraft();
        if (step < names_.size() && step != current_) {
            current_ = step;
            ++revision_;
        }
    }
    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < names_.size(); }
    void undo() { goToStep(canUndo() ? current_ - 1 : current_); }
    void redo() { goToStep(current_ + 1); }

    /// Sets the undo memory limit. The oldest steps are dropped to fit, but the last step can always be undone.
    void setLimit(std::size_t bytes) {
        limitBytes_ = bytes;
        keepWithinLimit();
    }
    /// An estimate of the memory that is held only for undo and redo.
    std::size_t heldBytes() const { return std::accumulate(stepBytes_.begin(), stepBytes_.end(), std::size_t{0}); }

    /// A gesture drafts any number of edits, and then commits them as one step or drops them.
    virtual void commitDraft(std::string name) = 0;
    virtual void dropDraft() = 0;
    virtual bool hasDraft() const = 0;

    const Path& file() const { return file_; }
    /// Returns the name stored in the document.
    virtual const std::string& name() const = 0;
    /// Whether closing the document now would lose work.
    virtual bool isModified() const = 0;
    /// Marks the document as recovered from an autosave: it takes the original's path and counts as unsaved.
    virtual void noteRecovered(Path file) = 0;

protected:
    History(std::string firstStep, Path file) : names_{std::move(firstStep)}, file_(std::move(file)) {}
    History(const History&) = default;
    History(History&&) = default;
    History& operator=(const History&) = default;
    History& operator=(History&&) = default;

    void noteChange() { ++revision_; }
    /// Adds an undo step that costs `bytes` of memory, and drops the steps that could have been redone.
    void addStep(std::string name, std::size_t bytes) {
        stepBytes_.resize(current_);
        stepBytes_.push_back(bytes);
        names_.resize(++current_);
        names_.push_back(std::move(name));
    }
    void keepWithinLimit() {
        std::size_t dropped = 0;
        for (std::size_t bytes = heldBytes(); bytes > limitBytes_ && dropped + 1 < current_;) {
            bytes -= stepBytes_[dropped++];
        }
        stepBytes_.erase(stepBytes_.begin(), stepBytes_.begin() + static_cast<std::ptrdiff_t>(dropped));
        names_.erase(names_.begin(), names_.begin() + static_cast<std::ptrdiff_t>(dropped));
        current_ -= dropped;
        dropOldest(dropped);
    }
    virtual void dropOldest(std::size_t count) = 0;
    void setFile(Path file) { file_ = std::move(file); }

private:
    std::vector<std::string> names_;
    std::vector<std::size_t> stepBytes_; ///< The cost of each step but the first.
    std::size_t limitBytes_ = defaultLimitBytes;
    std::size_t current_ = 0;
    Path file_;
    std::uint64_t revision_ = 1;
};

} // namespace glacis
