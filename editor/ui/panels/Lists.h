#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/panels/FixList.h"

namespace glacis {

/// The vehicle's shots, each as it comes out now.
class ShotList : public HintedList {
public:
    explicit ShotList(Desk& desk);

private:
    void refresh();

    Desk& desk_;
    std::weak_ptr<OpenVehicle> shownVehicle_;
    std::uint64_t shownRevision_ = 0;
};

/// What is wrong with the vehicle. A click on a row flies to its place, and a click on a fix applies that.
class ProblemList : public FixList {
public:
    ProblemList(Desk& desk, std::function<void(Question)> ask);

private:
    void refresh();
    void visit(std::size_t index) override;
    void applyFix(std::size_t problem, std::size_t index) override;

    Desk& desk_;
    std::function<void(Question)> ask_;
    std::vector<Problem> problems_;
};

/// The undo steps. A click goes back or forward to one.
class HistoryList : public HintedList {
public:
    explicit HistoryList(Desk& desk);

private:
    void refresh();

    Desk& desk_;
};

} // namespace glacis
