#include "editor/ui/panels/ShotCard.h"

#include "editor/edits/ShotEdits.h"
#include "editor/scene/CrossSection.h"
#include "editor/tools/FireTools.h"
#include "editor/ui/panels/Form.h"
#include "sim/ballistics/Explanation.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace glacis {
namespace {

Result<> changeFiring(Vehicle& vehicle, ShotId id, const std::function<void(Firing&)>& change) {
    if (const SavedShot* current = findById(vehicle.shots, id)) {
        SavedShot shot = *current;
        change(shot.firing);
        putShot(vehicle, shot);
    }
    return {};
}

} // namespace

class ShotCard::Section : public QWidget {
public:
    Section() { setFixedHeight(132); }

    void setShot(ShotResult shot) {
        shot_ = std::move(shot);
        setVisible(!shot_.layers.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintOverlay(painter, crossSection(shot_, {width(), height()}), size());
    }

private:
    ShotResult shot_;
};

class ShotCard::LayerRow : public QWidget {
public:
    LayerRow() {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 3, 0, 3);
        grid->setVerticalSpacing(2);
        name_->setFont(result_->font());
        grid->addWidget(name_, 0, 0, 1, 3);
        grid->addWidget(result_, 0, 3, Qt::AlignRight);
        int column = 0;
        for (const char* caption : {"Thickness", "Angle", "Effective", "Penetration left"}) {
            QLabel* label = plainLabel(caption, colours::dimText);
            QFont small = label->font();
            small.setPixelSize(10);
            label->setFont(small);
            grid->addWidget(label, 1, column);
            grid->addWidget(figures_[static_cast<std::size_t>(column)], 2, column);
            ++column;
        }
        grid->addWidget(rule_, 3, 0, 1, 4);
    }

    void setLayer(std::size_t number, const Layer& layer, const Round& round) {
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        name_->setText(qt(fmt::format("{}  {}{}", number, layer.name,
                                      layer.kind == LayerKind::Main ? "" : fmt::format(" ({})", nameOf(layer.kind)))));
        result_->setText(qt(nameOf(layer.result)));
        setTextColour(result_, colours::of(layer.result));
        figures_[0]->setText(qt(formatNumber(layer.nominalMm) + " mm"));
        figures_[1]->setText(qt(formatNumber(layer.angleDeg) + "°"));
        figures_[2]->setText(effectiveMm ? qt(formatNumber(*effectiveMm) + " mm") : "–");
        figures_[3]->setText(
            qt(fmt::format("{} → {} mm", formatNumber(layer.penetrationMm, 0), formatNumber(layer.leftMm, 0))));
        rule_->setText(qt(ruleAt(layer, round)));
    }

private:
    QLabel* name_ = new ElidedLabel(Qt::AlignLeft);
    QLabel* result_ = headingLabel({});
    std::array<QLabel*, 4> figures_{plainLabel(), plainLabel(), plainLabel(), plainLabel()};
    QLabel* rule_ = wrappingLabel();
};

ShotCard::ShotCard(Desk& desk)
    : desk_(desk), hint_(wrappingLabel("Choose the Fire tool and click the vehicle. The shot is explained here.")),
      card_(new QWidget), outcome_(headingLabel({}, 16)), odds_(wrappingLabel()),
      verdict_(wrappingLabel({}, colours::text)), leak_(wrappingLabel(qt(leakExplanation), colours::error)),
      section_(new Section), layers_(new QVBoxLayout),
      firing_(new FiringFields(FiringFields::Captions::Hidden, [this](const Firing& firing) {
          desk_.act([&](Workbench& bench) {
              return bench.document.edit("Change shot", [&](Vehicle& vehicle) {
                  return changeFiring(vehicle, bench.view.shot, [&](Firing& old) { old = firing; });
              });
          });
      })) {
    verdict_->setObjectName("verdict");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connectNumber(firing_->rangeField(), desk,
                  {.stepName = "Change range", .set = [this](Vehicle& vehicle, double rangeM) {
                       return changeFiring(vehicle, desk_.bench()->view.shot,
                                           [=](Firing& firing) { firing.rangeM = rangeM; });
                   }});
    auto* sideView = new QToolButton;
    sideView->setObjectName("sideView");
    sideView->setText("Side view");
    sideView->setToolTip("Look across the shot, where its path and angle show");
    sideView->setIcon(themeIcon("eye"));
    sideView->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(sideView, &QToolButton::clicked, this, [this] { desk_.adjustView(viewShotFromSide); });

    auto* top = new QHBoxLayout;
    top->addWidget(outcome_, 1);
    top->addWidget(sideView);
    auto* rows = new QVBoxLayout(card_);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    rows->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, leak_, odds_, firing_, section_}) {
        rows->addWidget(widget);
    }
    rows->addLayout(layers_);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 6, 10, 6);
    column->addWidget(hint_);
    column->addWidget(card_);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&desk, &Desk::panelsStale, this, &ShotCard::refresh);
}

void ShotCard::refresh() {
    const SavedShot* saved = desk_.bench() != nullptr ? desk_.bench()->currentShot() : nullptr;
    hint_->setVisible(saved == nullptr);
    card_->setVisible(saved != nullptr);
    if (saved == nullptr) {
        return;
    }
    firing_->setFiring(saved->firing);
    const Result<SolvedShot> shot = desk_.bench()->solve(saved->ray, saved->firing);
    showShot(shot.value_or(SolvedShot{}));
    if (!shot) {
        outcome_->setText("Not worked out");
        verdict_->setText(qt(shot.error().message));
    }
}

void ShotCard::showShot(const SolvedShot& shot) {
    const ShotResult& result = shot.result;
    outcome_->setText(qt(capitalised(nameOf(result.outcome))));
    setTextColour(outcome_, colours::of(result.outcome));
    verdict_->setText(qt(verdictOf(result)).replace(" mm", "\u00A0mm"));
    leak_->setVisible(result.leak);
    const double spread = shot.round.rules.rollSpread;
    odds_->setVisible(!result.layers.empty());
    odds_->setText(
        qt(fmt::format("{}% to penetrate{}{}", formatNumber(result.chance * 100, 0),
                       spread > 0 ? fmt::format(" (roll ±{}%)", formatNumber(spread * 100)) : "",
                       result.damage > 0 ? fmt::format(" · {} damage", formatNumber(result.damage, 0)) : "")));
    section_->setShot(result);
    showLayers(shot);
}

void ShotCard::showLayers(const SolvedShot& shot) {
    const std::vector<Layer>& layers = shot.result.layers;
    while (rows_.size() < layers.size()) {
        layers_->addWidget(rows_.emplace_back(new LayerRow));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i]->setVisible(i < layers.size());
        if (i < layers.size()) {
            rows_[i]->setLayer(i + 1, layers[i], shot.round);
        }
    }
}

} // namespace glacis
