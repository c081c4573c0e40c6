#pragma once

#include "editor/core/History.h"
#include "editor/core/UndoCost.h"
#include "sim/model/Vehicle.h"

#include <deque>
#include <functional>

namespace glacis {

template <typename Value>
using EditOf = std::function<Result<>(Value&)>;

/// An open vehicle or level. Undo swaps whole values, so an edit needs no inverse.
template <typename Value>
class DocumentOf final : public History {
public:
    /// A document with no file is new, and counts as unsaved.
    DocumentOf(Value value, std::string firstStep, const Path& file = {}) : History(std::move(firstStep), file) {
        onDisk_ = file.empty() ? std::nullopt : std::optional(value);
        steps_.push_back(std::move(value));
    }

    /// Returns the current value, including the draft of a gesture in progress.
    const Value& value() const { return draft_ ? *draft_ : steps_[currentStep()]; }
    const std::string& name() const override { return value().name; }

    /// Applies a change as one undo step. A change that fails or alters nothing adds no step.
    Result<> edit(std::string name, const EditOf<Value>& change) {
        dropDraft();
        GLACIS_CHECK(draft(change));
        commitDraft(std::move(name));
        return {};
    }

    Result<> draft(const EditOf<Value>& change) { return draftFrom(value(), change); }
    /// Replaces the draft with `change` applied to the current undo step. If the change fails, the old draft stays.
    Result<> redraft(const EditOf<Value>& change) { return draftFrom(steps_[currentStep()], change); }

    void commitDraft(std::string name) override {
        if (draft_ && *draft_ != steps_[currentStep()]) {
            addStep(std::move(name), bytesOnlyIn(steps_[currentStep()], *draft_));
            steps_.resize(currentStep());
            steps_.push_back(std::move(*draft_));
            keepWithinLimit();
        }
        dropDraft();
    }
    void dropDraft() override {
        if (std::exchange(draft_, std::nullopt)) {
            noteChange();
        }
    }
    bool hasDraft() const override { return draft_.has_value(); }

    bool isModified() const override { return !onDisk_ || *onDisk_ != value(); }
    /// Records what was saved. A save writes a copy, and the document may have been edited in the meantime.
    void noteSaved(Value saved, Path file = {}) {
        onDisk_ = std::move(saved);
        if (!file.empty()) {
            setFile(std::move(file));
        }
    }

    void noteRecovered(Path file) override {
        onDisk_.reset();
        setFile(std::move(file));
    }

private:
    void dropOldest(std::size_t count) override {
        steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(count));
    }
    Result<> draftFrom(Value edited, const EditOf<Value>& change) {
        GLACIS_CHECK(change(edited));
        if (edited != value()) {
            draft_ = std::move(edited);
            noteChange();
        }
        return {};
    }

    std::deque<Value> steps_; ///< The value after each undo step.
    std::optional<Value> draft_;
    std::optional<Value> onDisk_;
};

using Edit = EditOf<Vehicle>;
using Document = DocumentOf<Vehicle>;

} // namespace glacis
