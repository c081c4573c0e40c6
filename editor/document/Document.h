#pragma once

#include "sim/model/Vehicle.h"

#include <functional>

namespace glacis {

using Edit = std::function<Result<>(Vehicle&)>;

/// An open vehicle, with its history. Undo swaps whole values, so no edit needs to know how to take itself back.
class Document {
public:
    struct Step {
        std::string name;
        Vehicle vehicle; ///< As the step left it.
    };

    /// With no file, the vehicle is new and has not been saved.
    Document(Vehicle vehicle, std::string firstStep, Path file = {});

    /// With whatever a gesture has done so far.
    const Vehicle& vehicle() const { return draft_ ? *draft_ : steps_[current_].vehicle; }
    /// Goes up whenever `vehicle` changes.
    std::uint64_t revision() const { return revision_; }

    /// One undo step. An edit that fails or changes nothing leaves none.
    Result<> edit(std::string name, const Edit& change);

    /// A gesture drafts any number of edits, and then commits them as one step or drops them.
    Result<> draft(const Edit& change);
    void commitDraft(std::string name);
    void dropDraft();
    bool hasDraft() const { return draft_.has_value(); }

    const std::vector<Step>& steps() const { return steps_; }
    std::size_t currentStep() const { return current_; }
    void goToStep(std::size_t step);
    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < steps_.size(); }
    void undo() { goToStep(canUndo() ? current_ - 1 : current_); }
    void redo() { goToStep(current_ + 1); }

    const Path& file() const { return file_; }
    /// Whether closing it now would lose something.
    bool isModified() const { return !onDisk_ || *onDisk_ != vehicle(); }
    /// A save works on a copy, which the document may have moved on from by the time that it is written.
    void noteSaved(Vehicle saved, Path file = {});

private:
    std::vector<Step> steps_;
    std::size_t current_ = 0;
    std::optional<Vehicle> draft_;
    std::optional<Vehicle> onDisk_;
    Path file_;
    std::uint64_t revision_ = 1;
};

} // namespace glacis
