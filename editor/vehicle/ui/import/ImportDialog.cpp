#include "editor/vehicle/ui/import/ImportDialog.h"

#include "editor/vehicle/source/RigSummary.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace glacis {

ImportDialog::ImportDialog(QWidget* parent) : QDialog(parent) {
    setObjectName("importDialog");
    gallery_ = new PackGallery([this](std::uint32_t pick) {
        options_ = {.pick = pick};
        rigAgain();
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setRowStretch(0, 1);
    grid->addWidget(view_, 0, 0);
    grid->addWidget(gallery_, 1, 0);
    grid->addWidget(makeControls(), 0, 1, 2, 1);
    resize(1060, 640);
}

QFormLayout* ImportDialog::makeFields() {
    up_ = new Choice<Axis>([this](Axis up) { setAxes(up, std::nullopt); });
    forward_ = new Choice<Axis>([this](Axis forward) { setAxes(shownSettings().up, forward); });
    unit_ = new Choice<double>([this](double scale) { setScale(scale); });
    unit_->setPlaceholderText("Other");
    scale_ = new NumberField({"m a unit", limits::importScale, 0, 6});
    length_ = new NumberField({"m", {0.01, 10'000}, 0.05, 2});
    const auto takeLength = [this](double lengthM) {
        setScale(shownSettings().scale * lengthM / std::max(preview_->hullLengthM(), 1e-9));
    };
    for (const auto signal : {&NumberField::dragged, &NumberField::entered}) {
        connect(scale_, signal, this, &ImportDialog::setScale);
        connect(length_, signal, this, takeLength);
    }
    for (NumberField* field : {scale_, length_}) {
        connect(field, &NumberField::cancelled, this, [field] { Q_EMIT field->entered(field->value()); });
    }
    auto* turn = new QPushButton("Turn it round");
    turn->setAutoDefault(false);
    connect(turn, &QPushButton::clicked, this,
            [this] { setAxes(shownSettings().up, axisNearest(-directionOf(shownSettings().forward))); });
    straighten_ = new QCheckBox("Lay it along the axes");
    connect(straighten_, &QCheckBox::clicked, this, [this](bool straightens) {
        options_.straightens = straightens;
        rigAgain();
    });

    auto* form = new QFormLayout;
    form->setVerticalSpacing(5);
    for (const auto& [name, field] : {std::pair<const char*, QWidget*>("Up", up_),
                                      {"Forward", forward_},
                                      {"Unit", unit_},
                                      {"Scale", scale_},
                                      {"Hull length", length_}}) {
        field->setObjectName(name);
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        if (field == forward_) {
            row->addWidget(turn);
        }
        form->addRow(plainLabel(name, colours::dimText), row);
    }
    return form;
}

QWidget* ImportDialog::makeControls() {
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(16, 14, 16, 0);
    rows->setSpacing(8);
    rows->addWidget(headingLabel("Check the guess", 15));
    rows->addWidget(summary_);
    rows->addLayout(makeFields());
    for (QWidget* widget : std::initializer_list<QWidget*>{straighten_, size_, findingsHeading_}) {
        rows->addWidget(widget);
    }
    auto* found = new QGridLayout;
    found->setVerticalSpacing(3);
    found->setColumnStretch(1, 1);
    for (const RigFinding& finding : summariseRig({}, {})) {
        auto* swatch = new QLabel;
        swatch->setPixmap(swatchIcon(finding.colour).pixmap(14));
        const int row = static_cast<int>(findings_.size());
        found->addWidget(swatch, row, 0, Qt::AlignTop);
        found->addWidget(findings_.emplace_back(wrappingLabel()), row, 1);
    }
    rows->addLayout(found);
    doubts_->setObjectName("doubts");
    rows->addWidget(doubts_);
    rows->addWidget(warnings_);
    rows->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* textures = new QCheckBox("Show textures");
    connect(textures, &QCheckBox::toggled, this,
            [this](bool shown) { view_->setShading(shown ? Shading::Textured : Shading::Parts); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setFocusProxy(accept);
    auto* foot = new QGridLayout;
    foot->setContentsMargins(16, 6, 16, 14);
    foot->addWidget(wrappingLabel("Drag the picture to look round it. All of this can be changed afterwards."), 0, 0, 1,
                    2);
    foot->addWidget(textures, 1, 0);
    foot->addWidget(buttons, 1, 1);

    auto* panel = new QWidget;
    panel->setFixedWidth(330);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(scroll, 1);
    column->addLayout(foot);
    return panel;
}

void ImportDialog::ask(std::shared_ptr<const AnalysedModel> model, std::shared_ptr<ImportPreview> guess,
                       Quality quality) {
    model_ = std::move(model);
    preview_ = std::move(guess);
    shownOptions_ = options_ = model_->firstGuess();
    view_->quality = quality;
    gallery_->offer(model_);
    const SourceModel& source = model_->analysis.source();
    const std::size_t vehicles = model_->analysis.entries().size();
    const QString name = pathText(source.files.front().filename());
    setWindowTitle("Import " + name);
    summary_->setText((source.files.size() > 1 ? qt(counted(source.files.size(), "file")) : name) +
                      qt(vehicles > 1
                             ? fmt::format(" is a pack of {} vehicles. Choose one under the picture.", vehicles)
                             : fmt::format(": {}, {}", counted(source.model.mesh.triangles.size(), "triangle"),
                                           counted(source.model.textures.size(), "texture"))));
    refresh();
    setFocus();
    open();
}

std::optional<Vehicle> ImportDialog::madeVehicle() const {
    return options_ == shownOptions_ ? std::optional(preview_->vehicle()) : std::nullopt;
}

void ImportDialog::setAxes(Axis up, std::optional<Axis> forward) {
    options_.up = up;
    options_.forward = forward;
    rigAgain();
}

void ImportDialog::setScale(double scale) {
    if (preview_ && limits::importScale.contains(scale)) {
        options_.scale = scale;
        refresh();
    }
}

void ImportDialog::rigAgain() {
    using Preview = std::shared_ptr<ImportPreview>;
    rigging_.cancelAll();
    findingsHeading_->setText("Looking at the shape…");
    rigging_.run<Preview>(
        {}, [model = model_, options = options_](Progress&) { return model->preview(options); },
        [this, options = options_](const Result<Preview>& preview) {
            if (preview) {
                preview_ = *preview;
                shownOptions_ = options;
            } else {
                options_ = shownOptions_;
                showFailure(this, "The model cannot be imported like that.", preview.error());
            }
            refresh();
        });
}

void ImportDialog::refresh() {
    const ImportSettings& settings = shownSettings();
    const double scale = options_.scale.value_or(settings.scale);
    up_->offer(axisEntries(), settings.up);
    forward_->offer(axisEntries(settings.up), settings.forward);
    Choice<double>::Entries units;
    for (const LengthUnit& unit : lengthUnits) {
        units.emplace_back(unit.metres, qt(unit.name));
    }
    unit_->offer(units, scale);
    scale_->setValue(scale);
    length_->setValue(preview_->hullLengthM() * growth());
    straighten_->setChecked(options_.straightens);
    straighten_->setVisible(!options_.straightens || settings.straightenDeg != Vec3(0));
    const Vec3 size = preview_->modelBounds(growth()).size();
    size_->setText(qt(fmt::format("{:.2f} m long, {:.2f} m wide, {:.2f} m high", size.z, size.x, size.y)));
    showFindings();
    view_->setPreview(preview_, growth());
}

void ImportDialog::showFindings() {
    findingsHeading_->setText("Found");
    const std::vector<RigFinding> findings = summariseRig(preview_->vehicle(), preview_->measures());
    for (std::size_t i = 0; i < findings.size(); ++i) {
        findings_[i]->setText(qt(findings[i].text));
        setTextColour(findings_[i], findings[i].isThere ? colours::text : colours::dimText);
    }
    QStringList doubts;
    QStringList warnings;
    for (const ImportWarning& warning : preview_->vehicle().source.warnings) {
        if (warning.kind == WarningKind::Reading || warning.kind == WarningKind::Texture) {
            warnings.append(qt(warning.message));
        } else if (warning.kind != WarningKind::Size || !options_.scale) {
            doubts.append("Unsure: " + qt(warning.message) + '.');
        }
    }
    doubts_->setText(doubts.join('\n'));
    doubts_->setVisible(!doubts.isEmpty());
    warnings_->setText(warnings.value(0).left(200) +
                       (warnings.size() > 1
                            ? QString("\nThe Problems list will show this and %1 more.").arg(warnings.size() - 1)
                            : ""));
}

void ImportDialog::done(int result) {
    finishTyping();
    rigging_.cancelAll();
    gallery_->offer(nullptr);
    view_->setPreview(nullptr, 1);
    QDialog::done(result);
    model_.reset();
    preview_.reset();
}

} // namespace glacis
