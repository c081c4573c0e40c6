#pragma once

#include "editor/vehicle/source/ImportPreview.h"
#include "editor/widgets/JobQueue.h"

#include <QListWidget>

namespace glacis {

/// A strip with a picture of each vehicle of a pack, followed by an entry for the whole pack as one vehicle.
class PackGallery : public QListWidget {
public:
    /// `picked` gets a number as `ImportOptions::pick` takes it.
    explicit PackGallery(const std::function<void(std::uint32_t)>& picked);

    /// Lists the pack's vehicles and selects the first. The gallery hides if the model is null or not a pack.
    void offer(const std::shared_ptr<const AnalysedModel>& model);

private:
    JobQueue pictures_;
};

} // namespace glacis
