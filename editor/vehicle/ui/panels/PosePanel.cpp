#include "editor/vehicle/ui/panels/PosePanel.h"

#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/ui/panels/VehicleForm.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QSlider>

namespace glacis {

namespace {

/// A slider that acts through a number field, so that both make the same undo steps and Esc cancels either drag.
class FieldSlider : public QSlider {
public:
    explicit FieldSlider(NumberField* field) : QSlider(Qt::Horizontal), field_(field) {
        connect(this, &QSlider::valueChanged, field,
                [this](int value) { Q_EMIT held_ ? field_->dragged(value) : field_->entered(value); });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        held_ = true;
        startValue_ = value();
        QSlider::mousePressEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (held_) {
            QSlider::mouseMoveEvent(event);
        }
    }
    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        if (std::exchange(held_, false)) {
            Q_EMIT value() != startValue_ ? field_->entered(value()) : field_->cancelled();
        }
    }
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape && std::exchange(held_, false)) {
            Q_EMIT field_->cancelled();
        } else {
            QSlider::keyPressEvent(event);
        }
    }

private:
    NumberField* field_;
    bool held_ = false;
    int startValue_ = 0;
};

} // namespace

PosePanel::PosePanel(VehicleWorkspace& workspace) : workspace_(workspace) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    addJoint(grid, Role::Turret, "Turn turret", mainTurret);
    addJoint(grid, Role::Gun, "Raise gun", mainGun);
}

void PosePanel::addJoint(QGridLayout* grid, Role role, const std::string& stepName,
                         const Part* (*partOf)(const Vehicle&)) {
    const QString name = qt(capitalised(nameOf(role)));
    auto* field = new NumberField({"°", limits::angleDeg});
    auto* slider = new FieldSlider(field);
    slider->setObjectName(name + " slider");
    field->setFixedWidth(58);
    const int row = grid->rowCount();
    grid->addWidget(plainLabel(name, colours::dimText), row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(field, row, 2);

    connectNumber(field, workspace_, {.stepName = stepName, .set = [partOf](Vehicle& vehicle, double angleDeg) {
                                          Pose pose = vehicle.pose;
                                          pose[partOf(vehicle) != nullptr ? partOf(vehicle)->id : PartId{}] = angleDeg;
                                          setPose(vehicle, pose);
                                          return Result<>();
                                      }});

    connect(&workspace_, &VehicleWorkspace::panelsStale, this, [=, this] {
        const Part* part = workspace_.session() != nullptr ? partOf(workspace_.session()->vehicle()) : nullptr;
        const Joint joint = part != nullptr ? part->joint : defaultJoint(role);
        const double angleDeg =
            part != nullptr ? angleOf(workspace_.session()->vehicle(), workspace_.session()->vehicle().pose, *part) : 0;
        const QSignalBlocker blocker(slider);
        slider->setEnabled(part != nullptr);
        slider->setToolTip(part != nullptr ? QString() : QString("Give a part the %1 role first").arg(name.toLower()));
        slider->setRange(qRound(joint.minDeg), qRound(joint.maxDeg));
        slider->setValue(qRound(angleDeg));
        field->setEnabled(part != nullptr);
        field->setRange({joint.minDeg, joint.maxDeg});
        field->setValue(angleDeg);
    });
}

} // namespace glacis
