#pragma once

#include "editor/vehicle/Problem.h"
#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/FixList.h"

namespace glacis {

/// The vehicle's shots, each as it comes out now.
class ShotList : public HintedList {
public:
    explicit ShotList(VehicleWorkspace& workspace);

private:
    void refresh();

    VehicleWorkspace& workspace_;
    std::weak_ptr<OpenVehicle> shownVehicle_;
    std::uint64_t shownRevision_ = 0;
};

/// What is wrong with the vehicle. A click on a row flies to its place, and a click on a fix applies that.
class ProblemList : public FixList {
public:
    ProblemList(VehicleWorkspace& workspace, std::function<void(Question)> ask);

private:
    void refresh();
    void visit(std::size_t index) override;
    void applyFix(std::size_t problem, std::size_t index) override;

    VehicleWorkspace& workspace_;
    std::function<void(Question)> ask_;
    std::vector<Problem> problems_;
};

} // namespace glacis
