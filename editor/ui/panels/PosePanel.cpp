#include "editor/ui/panels/PosePanel.h"

#include "editor/edits/PartEdits.h"
#include "editor/ui/panels/Form.h"

#include <QGridLayout>
#include <QSlider>

namespace glacis {

PosePanel::PosePanel(Desk& desk) : desk_(desk) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    addJoint(grid, Role::Turret, "Turn turret", &Pose::turretDeg, mainTurret);
    addJoint(grid, Role::Gun, "Raise gun", &Pose::gunDeg, mainGun);
}

void PosePanel::addJoint(QGridLayout* grid, Role role, const std::string& stepName, double Pose::* angle,
                         const Part* (*partOf)(const Vehicle&)) {
    const QString name = qt(capitalised(nameOf(role)));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name + " slider");
    slider->setFocusPolicy(Qt::TabFocus);
    auto* field = new NumberField({"°", limits::angleDeg});
    field->setFixedWidth(58);
    const int row = grid->rowCount();
    grid->addWidget(plainLabel(name, colours::dimText), row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(field, row, 2);

    connectNumber(field, desk_, {.stepName = stepName, .set = [angle](Vehicle& vehicle, double angleDeg) {
                                     Pose pose = vehicle.pose;
                                     pose.*angle = angleDeg;
                                     setPose(vehicle, pose);
                                     return Result<>();
                                 }});
    // The slider works the field, so both make the same steps. A press that jumps to a place moves it before it is
    // down.
    connect(slider, &QSlider::valueChanged, field, [field](int angleDeg) {
        const bool held = QGuiApplication::mouseButtons().testFlag(Qt::LeftButton);
        Q_EMIT held ? field->dragged(angleDeg) : field->entered(angleDeg);
    });
    connect(slider, &QSlider::sliderReleased, field, [slider, field] { Q_EMIT field->entered(slider->value()); });

    connect(&desk_, &Desk::panelsStale, this, [=, this] {
        const Part* part = desk_.bench() != nullptr ? partOf(desk_.bench()->vehicle()) : nullptr;
        const Joint joint = part != nullptr ? part->joint : defaultJoint(role);
        const double angleDeg = part != nullptr ? desk_.bench()->vehicle().pose.*angle : 0;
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
