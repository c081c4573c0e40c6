#pragma once

#include "editor/core/Document.h"

namespace glacis {

/// What other workspaces may know of the vehicle workspace.
class OpenVehicles {
public:
    virtual ~OpenVehicles() = default;

    /// In the order of their tabs.
    virtual std::vector<const DocumentOf<Vehicle>*> vehicleDocuments() const = 0;
    /// Makes one vehicle of them, in a new tab.
    virtual void importModels(const std::vector<Path>& models) = 0;
};

} // namespace glacis
