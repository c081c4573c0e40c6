#include "editor/level/ui/HeatView.h"

#include "editor/level/battles/HeatDrawing.h"
#include "editor/level/terrain/GroundPicture.h"
#include "editor/render/qt3d/OverlayPainter.h"

#include <QMouseEvent>
#include <QPainter>

namespace glacis {

HeatView::HeatView(LevelWorkspace& levels, QString caption) : levels_(levels), caption_(std::move(caption)) {
    setObjectName(caption_ + " heat");
    setCursor(Qt::PointingHandCursor);
    setToolTip("Click a hot spot to watch that battle");
    hide();
}

void HeatView::present(const SharedBattleRun& run, Heat kind, const GridRect& samples) {
    constexpr int planPx = 640;
    if (run && (!run_ || run_->results.fingerprint != run->results.fingerprint)) {
        plan_ = drawLevelMap(run->level, groundOf(run->level), planPx);
    }
    const GridRect own = run ? samples.within(run->level.terrain.extent()) : GridRect();
    if (run != run_ || kind != kind_ || own != samples_) {
        std::tie(run_, kind_, samples_, picture_) = std::tuple(run, kind, own, Image());
        update();
    }
    setVisible(samples_.width() > 1 && samples_.depth() > 1);
}

void HeatView::resizeEvent(QResizeEvent*) {
    constexpr int widestPx = 260;
    setFixedWidth(std::min({height(), widestPx, parentWidget()->width() * 18 / 100}));
    picture_ = {};
}

void HeatView::paintEvent(QPaintEvent*) {
    if (picture_.pixels.empty()) {
        picture_ = mapWithOverlay(plan_, run_->level.terrain, heatOverlay(run_->results, kind_), samples_,
                                  static_cast<int>(width() * devicePixelRatio()));
    }
    Overlay overlay;
    overlay.add(Overlay::Picture{
        std::make_shared<const Image>(picture_), {0, 0}, Vec2(picture_.width, picture_.height) / devicePixelRatio()});
    overlay.add(
        Overlay::Label{.at = {2, 2}, .text = caption_.toStdString(), .anchor = {0, 0}, .sizePx = 11, .boxed = true});
    QPainter painter(this);
    paintOverlay(painter, overlay, size());
}

void HeatView::mousePressEvent(QMouseEvent* event) {
    constexpr double reachPx = 6;
    const Terrain& terrain = run_->level.terrain;
    const double pixelM = (std::max(samples_.width(), samples_.depth()) - 1) * terrain.cellM / width();
    const Vec2 atM = samples_.min.vec() * terrain.cellM + Vec2(event->position().x(), event->position().y()) * pixelM;
    if (const std::optional<BattleMoment> moment = momentNear(run_, kind_, atM, reachPx * pixelM)) {
        Q_EMIT levels_.watchAsked(*moment);
    }
}

} // namespace glacis
