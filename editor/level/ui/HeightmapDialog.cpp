#include "editor/level/ui/HeightmapDialog.h"

#include "editor/level/terrain/ReliefPicture.h"
#include "editor/level/ui/LevelDialogs.h"

namespace glacis {
namespace {

constexpr int previewPx = 350;

/// Real-world elevation data is too coarse to sculpt a battlefield in, so a small crop of it gets finer cells.
double suggestCellM(double sourceM, const Vec2& sizeM) {
    const double longerM = std::max(sizeM.x, sizeM.y);
    for (const double cellM : {1, 2, 4, 8}) {
        if (longerM / cellM <= 1100 && cellM * 4 <= sourceM) {
            return cellM;
        }
    }
    return sourceM;
}

} // namespace

HeightmapDialog::HeightmapDialog(QWidget* parent, std::shared_ptr<const Heightmap> map)
    : FormDialog(parent, "Import " + pathText(map->file.filename()), "Import"), map_(std::move(map)),
      sourceCellM_(std::min(sourceCellM(*map_, {}).x, sourceCellM(*map_, {}).y)), wholeM_(sourceSizeM(*map_, {})),
      crop_{Vec2(0), wholeM_}, levelCellM_(sourceCellM_), suggestedCellM_(sourceCellM_),
      whole_(new CropView([this](const Crop& crop) {
          crop_ = crop;
          refresh();
      })),
      part_(new QLabel), partCaption_(plainLabel({}, colours::dimText)),
      partPicture_(std::chrono::milliseconds(30), [this] {
          if (const Result<Preview>& preview = *partPicture_.latest()) {
              QPixmap shown = QPixmap::fromImage(preview->picture.scaled(
                  part_->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
              shown.setDevicePixelRatio(devicePixelRatio());
              part_->setPixmap(shown);
              partCaption_->setText(qt(fmt::format("The level: about {:.0f} to {:.0f} m high", preview->heightsM.min,
                                                   preview->heightsM.max)));
          }
      }) {
    options_.smoothsTerraces = map_->hasTerraces();
    addPictures();
    addFields();
    wholePicture_.run<Preview>(
        {}, [shown = map_](Progress& progress) { return previewOf(*shown, {}, previewPx * 4, progress); },
        [this](const Result<Preview>& preview) { whole_->setPicture(preview ? preview->picture : QImage()); });
    refresh();
}

Result<HeightmapDialog::Preview> HeightmapDialog::previewOf(const Heightmap& map, HeightmapOptions options,
                                                            double sidePx, Progress& progress) {
    const Vec2 sizeM = options.crop ? options.crop->sizeM : sourceSizeM(map, options);
    options.resampleM =
        std::max(options.resampleM.value_or(sourceCellM(map, options).x), std::max(sizeM.x, sizeM.y) / sidePx);
    GLACIS_TRY(const Terrain terrain, importTerrain(map, options, progress));
    const HeightRaster heights = readHeights(terrain, terrain.extent());
    return Preview{toQImage(drawRelief(heights)), rangeOf(heights)};
}

void HeightmapDialog::addPictures() {
    auto* pictures = new QWidget;
    auto* grid = new QGridLayout(pictures);
    whole_->setFixedSize(previewPx, previewPx);
    part_->setFixedSize(previewPx, previewPx);
    part_->setAlignment(Qt::AlignCenter);
    part_->setBackgroundRole(QPalette::Base);
    part_->setAutoFillBackground(true);
    grid->addWidget(plainLabel("Drag: draw the crop, or move it · Wheel: zoom", colours::dimText), 0, 0);
    grid->addWidget(partCaption_, 0, 1);
    grid->addWidget(whole_, 1, 0);
    grid->addWidget(part_, 1, 1);
    auto* sizes = new QHBoxLayout;
    sizes->addWidget(plainLabel("Crop to", colours::dimText));
    for (const auto& [text, sideM] :
         {std::pair("500 m", 500.0), {"1 km", 1000.0}, {"2 km", 2000.0}, {"4 km", 4000.0}, {"All", infinity}}) {
        auto* button = new QToolButton;
        button->setObjectName("option");
        button->setText(text);
        connect(button, &QToolButton::clicked, this, [this, side = sideM] { cropToSquare(side); });
        sizes->addWidget(button);
    }
    sizes->addStretch();
    grid->addLayout(sizes, 2, 0);
    grid->setRowStretch(3, 1);
    addBeside(pictures);
}

void HeightmapDialog::addFields() {
    const auto where = [](bool applies, double& value) {
        return [applies, &value] { return applies ? &value : nullptr; };
    };
    const bool isImage = map_->fullScale.has_value();
    const NumberFormat metres{"m", {0, 1e9}, 10, 0};
    form().addHeading(
        qt(fmt::format("The file: {} × {} samples", map_->samples.rect.width(), map_->samples.rect.depth())));
    form().addNumbers("Between samples", cellFormat, {where(!map_->isUneven(), sourceCellM_)});
    form().addNumbers("Black, white", {"m", limits::heightM},
                      {where(isImage, heightsM_.min), where(isImage, heightsM_.max)});
    form().addNumbers("Height scale", {"×", {0.001, 1000}, 0.01, 3}, {where(true, options_.exaggeration)});
    form().addFlag(
        "Smooth the 8-bit terraces",
        [this] { return map_->hasTerraces() ? std::optional(options_.smoothsTerraces) : std::nullopt; },
        [this](bool smooths) { options_.smoothsTerraces = smooths; });
    form().addHeading("The level");
    form().addNumbers("Centre lat, lon", {"°", {-360, 360}, 0.0001, 5},
                      {where(map_->isOnEarth, centreDeg_.x), where(map_->isOnEarth, centreDeg_.y)});
    form().addNumbers("From west, north", metres, {where(true, crop_.cornerM.x), where(true, crop_.cornerM.y)});
    form().addNumbers("Width, depth", metres, {where(true, crop_.sizeM.x), where(true, crop_.sizeM.y)});
    form().addNumbers("Cell size", cellFormat, {where(true, levelCellM_)});
    form().addChoice<int>("A chunk's side", options_.tiles, chunkSizeEntries);
    form().addFlag(
        "Resample along curves",
        [this] {
            return levelCellM_ != sourceCellM_ || map_->isUneven() ? std::optional(options_.isCubic) : std::nullopt;
        },
        [this](bool isCubic) { options_.isCubic = isCubic; });
    form().addFlag(
        "Paint dirt and rock on the slopes", [this] { return paints_; }, [this](bool paints) { paints_ = paints; });
}

void HeightmapDialog::cropToSquare(double sideM) {
    finishTyping();
    const Vec2 sizeM = glm::min(wholeM_, sideM);
    crop_ = {glm::round(crop_.cornerM + (crop_.sizeM - sizeM) / 2.0), sizeM};
    refresh();
}

HeightmapOptions HeightmapDialog::options() const {
    HeightmapOptions chosen = options_;
    chosen.cellM = map_->isUneven() ? std::nullopt : std::optional(sourceCellM_);
    chosen.heightsM = map_->fullScale ? std::optional(heightsM_) : std::nullopt;
    chosen.crop = crop_;
    chosen.resampleM = levelCellM_;
    return chosen;
}

void HeightmapDialog::keepInStep() {
    // The crop keeps its samples when they are given another spacing.
    if (const Vec2 wholeM = sourceSizeM(*map_, options()); wholeM != wholeM_) {
        crop_ = {crop_.cornerM / wholeM_ * wholeM, crop_.sizeM / wholeM_ * wholeM};
        wholeM_ = wholeM;
    }
    crop_.sizeM = glm::min(crop_.sizeM, wholeM_);
    if (centreDeg_ != shownCentreDeg_) {
        crop_.cornerM = map_->place->pointAt(centreDeg_) / map_->place->sizeM * wholeM_ - crop_.sizeM / 2.0;
    }
    crop_.cornerM = glm::clamp(crop_.cornerM, Vec2(0), wholeM_ - crop_.sizeM);
    if (map_->isOnEarth) {
        shownCentreDeg_ = centreDeg_ =
            map_->place->degreesAt((crop_.cornerM + crop_.sizeM / 2.0) / wholeM_ * map_->place->sizeM);
    }
    const bool follows = levelCellM_ == suggestedCellM_;
    suggestedCellM_ = suggestCellM(sourceCellM_, crop_.sizeM);
    levelCellM_ = follows ? suggestedCellM_ : levelCellM_;
    whole_->setCrop(wholeM_, crop_);
}

Result<std::string> HeightmapDialog::review() {
    keepInStep();
    const HeightmapOptions chosen = options();
    if (heightsM_.min >= heightsM_.max) {
        return fail("White must stand for a greater height than black");
    }
    partPicture_.want(
        chosen, [shown = map_, chosen](Progress& progress) { return previewOf(*shown, chosen, previewPx, progress); });
    GLACIS_TRY(const TerrainPlan plan, planTerrain(*map_, chosen));
    const Vec2 sizeM = plan.samples.max.vec() * plan.cellM;
    std::string outcome = fmt::format("{} × {} m, in {} × {} samples.", formatNumber(sizeM.x), formatNumber(sizeM.y),
                                      plan.samples.width(), plan.samples.depth());
    for (const std::string& warning : map_->warnings) {
        outcome += '\n' + warning;
    }
    return outcome;
}

} // namespace glacis
