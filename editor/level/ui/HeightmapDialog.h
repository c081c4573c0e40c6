#pragma once

#include "editor/level/ui/CropView.h"
#include "editor/widgets/FormDialog.h"
#include "editor/widgets/Recomputed.h"

namespace glacis {

/// Shows a heightmap, and the part of it that will be the level, while its crop and its scale are chosen.
class HeightmapDialog : public FormDialog {
public:
    HeightmapDialog(QWidget* parent, std::shared_ptr<const Heightmap> map);

    HeightmapOptions options() const;
    bool paintsBySlope() const { return paints_; }

private:
    struct Preview {
        QImage picture;
        Range heightsM;
    };

    void addPictures();
    void addFields();
    void cropToSquare(double sideM);
    void keepInStep();
    Result<std::string> review() override;
    static Result<Preview> previewOf(const Heightmap& map, HeightmapOptions options, double sidePx, Progress& progress);

    std::shared_ptr<const Heightmap> map_;
    HeightmapOptions options_{.isCubic = true};
    double sourceCellM_;
    Range heightsM_ = map_->defaultHeightsM();
    Vec2 wholeM_;
    Crop crop_;
    Vec2 centreDeg_{0}; ///< The crop's latitude and longitude.
    Vec2 shownCentreDeg_{0};
    double levelCellM_;
    double suggestedCellM_; ///< The cell size follows the crop until the user changes it from this value.
    bool paints_ = true;
    CropView* whole_;
    QLabel* part_;
    QLabel* partCaption_;
    JobQueue wholePicture_;
    Recomputed<HeightmapOptions, Preview> partPicture_;
};

} // namespace glacis
