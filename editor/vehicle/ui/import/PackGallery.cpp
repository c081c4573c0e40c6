#include "editor/vehicle/ui/import/PackGallery.h"

#include "editor/vehicle/Thumbnail.h"
#include "editor/widgets/Labels.h"
#include "sim/core/Text.h"

#include <QScrollBar>

namespace glacis {
namespace {

constexpr QSize packPictureSize(96, 64);

} // namespace

PackGallery::PackGallery(const std::function<void(std::uint32_t)>& picked) {
    setObjectName("pack");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(packPictureSize);
    setGridSize(packPictureSize + QSize(12, 24));
    setFixedHeight(gridSize().height() * 2 + 4);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this, picked](int row) {
        if (row >= 0) {
            picked(static_cast<std::uint32_t>((row + 1) % count()));
        }
    });
}

void PackGallery::offer(const std::shared_ptr<const AnalysedModel>& model) {
    const QSignalBlocker blocker(this);
    pictures_.cancelAll();
    clear();
    const bool isPack = model && model->analysis.entries().size() > 1;
    setVisible(isPack);
    if (!isPack) {
        return;
    }
    QPixmap blank(packPictureSize);
    blank.fill(Qt::transparent);
    for (const PackEntry& entry : model->analysis.entries()) {
        const auto pick = static_cast<std::uint32_t>(count() + 1);
        auto* item = new QListWidgetItem(blank, qt(fmt::format("{}  {}", pick, entry.name)).trimmed(), this);
        item->setToolTip(plainToolTip(item->text() + ": " + qt(counted(entry.triangles, "triangle"))));
        const auto draw = [model, pick](Progress&) -> Result<QImage> {
            GLACIS_TRY(const Vehicle vehicle, model->analysis.import({.pick = pick}));
            return toQImage(
                drawThumbnail(vehicle, packPictureSize.width() * 2, packPictureSize.height() * 2, model->textures));
        };
        pictures_.run<QImage>({}, draw, [item](const Result<QImage>& picture) {
            item->setIcon(QPixmap::fromImage(picture.value_or(QImage())));
        });
    }
    addItem(new QListWidgetItem(themeIcon("diagram-3", colours::dimText), "All as one"));
    setCurrentRow(0);
}

} // namespace glacis
