#pragma once

#include "editor/vehicle/Problem.h"
#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/FixList.h"

namespace glacis {

/// Lists the vehicle's shots, each with its current outcome.
class ShotList : public HintedList {
public:
    explicit ShotList(VehicleWorkspace& workspace);

private:
    void refresh();

    VehicleWorkspace& workspace_;
    std::weak_ptr<OpenVehicle> shownVehicle_;
    std::uint64_t shownRevision_ = 0;
};

/// Lists the plates with their figures. Several can be selected, and the inspector then changes them together.
class PlateTable : public HintedList {
public:
    explicit PlateTable(VehicleWorkspace& workspace);

private:
    void refresh();

    VehicleWorkspace& workspace_;
};

/// Lists the vehicle's problems. A click on a row moves the camera to the problem, and a click on a fix applies it.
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
