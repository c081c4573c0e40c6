#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/Banner.h"

namespace glacis {

/// The banner shown when the model that a vehicle was imported from changes on disk.
class SourceBanner final : public Banner {
public:
    explicit SourceBanner(VehicleWorkspace& workspace);

private:
    void look() override;
    void answer(bool accepts) override;
    void refresh();

    VehicleWorkspace& workspace_;
    JobQueue comparisons_;
};

} // namespace glacis
