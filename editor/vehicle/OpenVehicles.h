#pragma once

#include "editor/core/Document.h"

namespace glacis {

/// The interface that the vehicle workspace offers to other workspaces.
class OpenVehicles {
public:
    virtual ~OpenVehicles() = default;

    /// Returns the open vehicles in tab order.
    virtual std::vector<const DocumentOf<Vehicle>*> vehicleDocuments() const = 0;
    /// Imports the models as one vehicle, in a new tab.
    virtual void importModels(const std::vector<Path>& models) = 0;
};

} // namespace glacis
