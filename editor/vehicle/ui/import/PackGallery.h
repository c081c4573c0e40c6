#pragma once

#include "editor/vehicle/source/ImportPreview.h"
#include "editor/widgets/JobQueue.h"

#include <QListWidget>

namespace glacis {

/// A strip with a picture of each vehicle of a pack, and last an entry for all of it as one.
class PackGallery : public QListWidget {
public:
    /// `picked` gets a number as `ImportOptions::pick` takes it.
    explicit PackGallery(const std::function<void(std::uint32_t)>& picked);

    /// With the first one chosen. It hides itself where the model is null, or no pack.
    void offer(const std::shared_ptr<const AnalysedModel>& model);

private:
    JobQueue pictures_;
};

} // namespace glacis
