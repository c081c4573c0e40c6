#pragma once

#include "editor/vehicle/shots/Replay.h"

#include <QVariantAnimation>
#include <QWidget>

class QSlider;

namespace glacis {

/// A shot's x-ray, which plays in slow motion, can be scrubbed, and can be saved as a row of pictures.
class ReplayView : public QWidget {
    Q_OBJECT

public:
    ReplayView();

    void setShot(const SolvedShot& shot);
    void play();
    /// Jumps to the end.
    void stop();

Q_SIGNALS:
    void moved(double share);
    /// The user has pressed the button, or taken hold of the slider.
    void askedFor();

private:
    class Canvas;

    void askToSavePictures();

    Canvas* canvas_;
    QSlider* slider_;
    QVariantAnimation animation_;
};

} // namespace glacis
