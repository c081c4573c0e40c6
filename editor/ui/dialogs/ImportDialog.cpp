#include "editor/ui/dialogs/ImportDialog.h"

#include "editor/ui/viewport/SceneView.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QTimer>

namespace glacis {
namespace {

/// Every axis but those along `taken`.
Choice<Axis>::Entries axisEntries(std::optional<Axis> taken = {}) {
    Choice<Axis>::Entries entries;
    for (const Axis axis : allOf<Axis>()) {
        if (!taken || !areParallel(axis, *taken)) {
            entries.emplace_back(axis, qt(nameOf(axis)).toUpper());
        }
    }
    return entries;
}

} // namespace

class ImportDialog::PreviewView : public SceneView {
public:
    explicit PreviewView(ImportDialog& dialog) : dialog_(dialog) {
        redraw_.setSingleShot(true);
        connect(&redraw_, &QTimer::timeout, this, [this] {
            present(dialog_.preview_ ? dialog_.preview_->scene(dialog_.settings_, camera_) : Scene{}, quality);
        });
    }

    Quality quality = Quality::Low;

    void reframe() {
        camera_.viewportPx = sizePx();
        if (dialog_.preview_) {
            camera_.frame(dialog_.preview_->sceneBounds(dialog_.settings_).corners());
            camera_.distanceM *= 0.88; // The corners of the bounds are empty air.
        }
        redraw_.start(0);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { reframe(); }
    void mousePressEvent(QMouseEvent* event) override {
        drag_.emplace(camera_, Button::Middle, pointerOf(*event), camera_.target);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (drag_) {
            drag_->update(pointerOf(*event));
            redraw_.start(0);
        }
    }
    void wheelEvent(QWheelEvent* event) override {
        zoomByNotches(camera_, notchesOf(*event), camera_.target);
        redraw_.start(0);
    }

private:
    ImportDialog& dialog_;
    Camera camera_{.azimuthDeg = -52};
    std::optional<CameraDrag> drag_;
    QTimer redraw_;
};

ImportDialog::ImportDialog(QWidget* parent) : QDialog(parent), view_(new PreviewView(*this)) {
    setObjectName("importDialog");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(view_, 1);
    row->addWidget(makeControls());
    resize(980, 540);
}

QWidget* ImportDialog::makeControls() {
    up_ = new Choice<Axis>([this](Axis up) {
        change({up, areParallel(up, settings_.forward) ? std::nullopt : std::optional(settings_.forward),
                settings_.scale});
    });
    forward_ = new Choice<Axis>([this](Axis forward) { change({settings_.up, forward, settings_.scale}); });
    unit_ = new Choice<double>([this](double scale) { change({settings_.up, settings_.forward, scale}); });
    unit_->setPlaceholderText("Other");
    scale_ = new NumberField({"m a unit", limits::importScale, 0, 6});
    length_ = new NumberField({"m", {0.01, 10'000}, 0.05, 2});
    for (const auto signal : {&NumberField::dragged, &NumberField::entered}) {
        connect(scale_, signal, this, [this](double scale) { change({settings_.up, settings_.forward, scale}); });
        connect(length_, signal, this, [this](double lengthM) {
            change({.up = settings_.up, .forward = settings_.forward, .hullLengthM = lengthM});
        });
    }
    connect(scale_, &NumberField::cancelled, this, [this] { Q_EMIT scale_->entered(scale_->value()); });
    connect(length_, &NumberField::cancelled, this, [this] { Q_EMIT length_->entered(length_->value()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    accept->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout;
    for (const auto& [name, field] : {std::pair<const char*, QWidget*>("Up", up_),
                                      {"Forward", forward_},
                                      {"Unit", unit_},
                                      {"Scale", scale_},
                                      {"Hull length", length_}}) {
        field->setObjectName(name);
        form->addRow(plainLabel(name, colours::dimText), field);
    }
    auto* panel = new QWidget;
    panel->setFixedWidth(290);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(10);
    column->addWidget(headingLabel("Set it upright, and to size", 15));
    column->addWidget(summary_);
    column->addLayout(form);
    for (QLabel* label : {size_, axisNote_, unitNote_, warnings_}) {
        column->addWidget(label);
    }
    column->addStretch();
    column->addWidget(
        wrappingLabel("It should stand on the ground and face the arrow. Drag the picture to look round it."));
    column->addWidget(buttons);
    return panel;
}

void ImportDialog::ask(const SourceModel& source, std::shared_ptr<ImportPreview> preview, Quality quality) {
    preview_ = std::move(preview);
    view_->quality = quality;
    const QString name = pathText(source.files.front().filename());
    setWindowTitle("Import " + name);
    summary_->setText((source.files.size() > 1 ? qt(counted(source.files.size(), "file")) : name) + ": " +
                      qt(counted(source.model.mesh.triangles.size(), "triangle") + ", " +
                         counted(source.model.textures.size(), "texture")));
    warnings_->setText(source.warnings.empty()
                           ? QString()
                           : qt(fmt::format("{}, such as \"{:.80}\". The Problems list will show each.",
                                            counted(source.warnings.size(), "warning"), source.warnings.front())));
    settings_ = {};
    change({});
    guessedScale_ = settings_.scale;
    showFigures();
    open();
}

void ImportDialog::change(const ImportOptions& options) {
    settings_ = settleImport(preview_->mesh(), options).value_or(settings_);
    showFigures();
    view_->reframe();
}

void ImportDialog::showFigures() {
    up_->offer(axisEntries(), settings_.up);
    forward_->offer(axisEntries(settings_.up), settings_.forward);
    Choice<double>::Entries units;
    for (const LengthUnit& unit : lengthUnits) {
        units.emplace_back(unit.metres, qt(unit.name));
    }
    unit_->offer(units, settings_.scale);
    scale_->setValue(settings_.scale);
    length_->setValue(hullFootprint(preview_->mesh(), settings_).size().z * settings_.scale);
    const Vec3 size = preview_->modelBounds(settings_).size();
    size_->setText(qt(fmt::format("{:.2f} m long, {:.2f} m wide, {:.2f} m high", size.z, size.x, size.y)));
    axisNote_->setText(size.y > std::max(size.x, size.z)
                           ? "It is higher than it is long, so Up is probably wrong."
                           : "It is wider than it is long, so Forward is probably wrong.");
    axisNote_->setVisible(largest(size) > size.z * 1.05);
    unitNote_->setText("The unit is a guess from the model's size.");
    unitNote_->setVisible(settings_.scale == guessedScale_);
}

void ImportDialog::done(int result) {
    preview_.reset();
    QDialog::done(result);
}

} // namespace glacis
