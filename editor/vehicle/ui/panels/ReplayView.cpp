#include "editor/vehicle/ui/panels/ReplayView.h"

#include "editor/export/Outputs.h"
#include "editor/widgets/Prompts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QBuffer>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace glacis {

namespace {

constexpr int replaySteps = 1000;
constexpr int replayMs = 4500;
constexpr int pictureCount = 30;
constexpr Vec2 picturePx(960, 600);

Path pictureFile(const Path& chosen, int number) {
    return chosen.parent_path() / fmt::format("{}-{:02}.png", chosen.stem().string(), number + 1);
}

Result<> writePictures(const SolvedShot& shot, const Path& chosen, const QFont& font) {
    for (int number = 0; number < pictureCount; ++number) {
        if (isOthersFile(pictureFile(chosen, number), OutputKind::Screenshot)) {
            return fail("{} is not a picture of Glacis's, and would be replaced. Choose another name",
                        pictureFile(chosen, number).string());
        }
    }
    const XRay xRay(shot, picturePx);
    for (int number = 0; number < pictureCount; ++number) {
        Overlay overlay;
        xRay.draw(overlay, Vec2(0), number / (pictureCount - 1.0));
        QImage image(static_cast<int>(picturePx.x), static_cast<int>(picturePx.y), QImage::Format_RGB32);
        image.fill(toQColor(colours::paper));
        QPainter painter(&image);
        painter.setFont(font);
        paintOverlay(painter, overlay, image.size());
        painter.end();
        QBuffer png;
        image.save(&png, "PNG", 80);
        GLACIS_CHECK(writeOutput(pictureFile(chosen, number),
                                 markedPng(png.data().toStdString(), OutputKind::Screenshot), OutputKind::Screenshot,
                                 Replace::OwnOnly));
    }
    return {};
}

QToolButton* makeReplayButton(const QString& name, const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themeIcon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

class ReplayView::Canvas : public QWidget {
public:
    SolvedShot shot;
    double share = 1;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Vec2 sizePx(width(), height());
        const auto keyOf = [](const SolvedShot& own) { return std::tie(own.target, own.ray, own.parameters); };
        if (!xRay_ || xRay_->sizePx() != sizePx || keyOf(xRay_->shot()) != keyOf(shot)) {
            xRay_.emplace(shot, sizePx);
        }
        Overlay overlay;
        xRay_->draw(overlay, Vec2(0), share);
        QPainter painter(this);
        paintOverlay(painter, overlay, size());
    }

private:
    std::optional<XRay> xRay_;
};

ReplayView::ReplayView() : canvas_(new Canvas), slider_(new QSlider(Qt::Horizontal)) {
    canvas_->setFixedHeight(160);
    slider_->setObjectName("replaySlider");
    slider_->setRange(0, replaySteps);
    slider_->setPageStep(replaySteps / 10);
    slider_->setValue(replaySteps);
    slider_->setFocusPolicy(Qt::TabFocus);
    animation_.setStartValue(0);
    animation_.setEndValue(replaySteps);
    animation_.setDuration(replayMs);
    QToolButton* again = makeReplayButton("replay", "play-fill", "Play it in slow motion");
    again->setText("Replay");
    again->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* save = makeReplayButton("saveReplay", "camera", "Save the replay as pictures");
    auto* controls = new QHBoxLayout;
    controls->addWidget(again);
    controls->addWidget(slider_, 1);
    controls->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(canvas_);
    column->addLayout(controls);
    hide();

    connect(&animation_, &QVariantAnimation::valueChanged, slider_,
            [this](const QVariant& step) { slider_->setValue(step.toInt()); });
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        canvas_->share = static_cast<double>(step) / replaySteps;
        canvas_->update();
        Q_EMIT moved(canvas_->share);
    });
    connect(slider_, &QSlider::actionTriggered, this, [this] {
        animation_.stop();
        Q_EMIT askedFor();
    });
    connect(again, &QToolButton::clicked, this, [this] {
        Q_EMIT askedFor();
        play();
    });
    connect(save, &QToolButton::clicked, this, &ReplayView::askToSavePictures);
}

void ReplayView::setShot(const SolvedShot& shot) {
    const bool isShown = shot.result.aftermath && !shot.result.layers.empty();
    if (isShown) {
        canvas_->shot = shot;
        canvas_->update();
    } else {
        stop();
    }
    setVisible(isShown);
}

void ReplayView::play() {
    animation_.stop();
    if (!isHidden()) {
        slider_->setValue(0);
        animation_.start();
    }
}

void ReplayView::stop() {
    animation_.stop();
    slider_->setValue(replaySteps);
}

void ReplayView::askToSavePictures() {
    askToSave(window(), QString("Save %1 numbered pictures").arg(pictureCount), lastFolder() / "replay.png",
              [this, shot = canvas_->shot](const Path& file) {
                  QApplication::setOverrideCursor(Qt::WaitCursor);
                  const Result<> written = writePictures(shot, file, font());
                  QApplication::restoreOverrideCursor();
                  if (!written) {
                      showFailure(window(), "The pictures were not saved.", written.error());
                  }
              });
}

} // namespace glacis
