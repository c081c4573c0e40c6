#include "editor/document/Document.h"

namespace glacis {

Document::Document(Vehicle vehicle, std::string firstStep, Path file) {
    if (!file.empty()) {
        noteSaved(vehicle, std::move(file));
    }
    steps_.push_back({std::move(firstStep), std::move(vehicle)});
}

Result<> Document::edit(std::string name, const Edit& change) {
    dropDraft();
    GLACIS_CHECK(draft(change));
    commitDraft(std::move(name));
    return {};
}

Result<> Document::draft(const Edit& change) {
    Vehicle edited = vehicle();
    GLACIS_CHECK(change(edited));
    if (edited != vehicle()) {
        draft_ = std::move(edited);
        ++revision_;
    }
    return {};
}

void Document::commitDraft(std::string name) {
    if (draft_ && *draft_ != steps_[current_].vehicle) {
        steps_.resize(++current_);
        steps_.push_back({std::move(name), std::move(*draft_)});
    }
    dropDraft();
}

void Document::dropDraft() {
    revision_ += draft_ ? 1 : 0;
    draft_.reset();
}

void Document::goToStep(std::size_t step) {
    dropDraft();
    if (step < steps_.size() && step != current_) {
        current_ = step;
        ++revision_;
    }
}

void Document::noteSaved(Vehicle saved, Path file) {
    onDisk_ = std::move(saved);
    if (!file.empty()) {
        file_ = std::move(file);
    }
}

} // namespace glacis
