#pragma once

#include "sim/core/Files.h"

#include <vector>

namespace glacis {

/// What every open document has, whatever it holds: its undo steps and its file.
class History {
public:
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

    /// A gesture drafts any number of edits, and then commits them as one step or drops them.
    virtual void commitDraft(std::string name) = 0;
    virtual void dropDraft() = 0;
    virtual bool hasDraft() const = 0;

    const Path& file() const { return file_; }
    /// The name that it gives itself.
    virtual const std::string& name() const = 0;
    /// Whether closing it now would lose something.
    virtual bool isModified() const = 0;

protected:
    History(std::string firstStep, Path file) : names_{std::move(firstStep)}, file_(std::move(file)) {}
    History(const History&) = default;
    History(History&&) = default;
    History& operator=(const History&) = default;
    History& operator=(History&&) = default;

    void noteChange() { ++revision_; }
    /// In place of those that could have been redone.
    void addStep(std::string name) {
        names_.resize(++current_);
        names_.push_back(std::move(name));
    }
    void setFile(Path file) { file_ = std::move(file); }

private:
    std::vector<std::string> names_;
    std::size_t current_ = 0;
    Path file_;
    std::uint64_t revision_ = 1;
};

} // namespace glacis
