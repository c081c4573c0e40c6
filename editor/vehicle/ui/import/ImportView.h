#pragma once

#include "editor/vehicle/source/ImportPreview.h"
#include "editor/widgets/SceneView.h"

#include <QTimer>

namespace glacis {

/// The import dialog's 3D preview. A drag orbits the model.
class ImportView : public SceneView {
public:
    ImportView();

    Quality quality = Quality::Low;

    /// Shows and frames the preview. A null preview empties the view.
    void setPreview(std::shared_ptr<ImportPreview> preview, double growth);
    void setShading(Shading shading);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void reframe();

    std::shared_ptr<ImportPreview> preview_;
    double growth_ = 1;
    Shading shading_ = Shading::Parts;
    Camera camera_{.azimuthDeg = -52};
    std::optional<CameraDrag> drag_;
    QTimer redraw_;
};

} // namespace glacis
