#include "editor/vehicle/ui/panels/ShotReport.h"

#include "editor/vehicle/shots/CrossSection.h"
#include "editor/widgets/Labels.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Story.h"

#include <QBoxLayout>
#include <QPainter>

namespace glacis {

class ShotReport::Section : public QWidget {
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

class ShotReport::LayerRow : public QWidget {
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
            grid->addWidget(specs_[static_cast<std::size_t>(column)], 2, column);
            ++column;
        }
        grid->addWidget(rule_, 3, 0, 1, 4);
    }

    void setLayer(std::size_t number, const Layer& layer, const ShotParameters& parameters) {
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        name_->setText(qt(fmt::format("{}  {}{}", number, layer.name,
                                      layer.kind == LayerKind::Main ? "" : fmt::format(" ({})", nameOf(layer.kind)))));
        result_->setText(qt(nameOf(layer.result)));
        setTextColour(result_, colours::of(layer.result));
        specs_[0]->setText(qt(formatNumber(layer.nominalMm) + " mm"));
        specs_[1]->setText(qt(formatNumber(layer.angleDeg) + "°"));
        specs_[2]->setText(effectiveMm ? qt(formatNumber(*effectiveMm) + " mm") : "–");
        specs_[3]->setText(
            qt(fmt::format("{} → {} mm", formatNumber(layer.penetrationMm, 0), formatNumber(layer.leftMm, 0))));
        rule_->setText(qt(ruleAt(layer, parameters)));
    }

private:
    QLabel* name_ = new ElidedLabel(Qt::AlignLeft);
    QLabel* result_ = headingLabel({});
    std::array<QLabel*, 4> specs_{plainLabel(), plainLabel(), plainLabel(), plainLabel()};
    QLabel* rule_ = wrappingLabel();
};

ShotReport::ShotReport(QWidget* button, QWidget* fields)
    : hint_(wrappingLabel()), card_(new QWidget), outcome_(headingLabel({}, 16)), odds_(wrappingLabel()),
      verdict_(wrappingLabel({}, colours::text)), leak_(wrappingLabel(qt(leakExplanation), colours::error)),
      story_(wrappingLabel({}, colours::text)), section_(new Section), layers_(new QVBoxLayout) {
    verdict_->setObjectName("verdict");
    story_->setObjectName("story");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* top = new QHBoxLayout;
    top->addWidget(outcome_, 1);
    if (button != nullptr) {
        top->addWidget(button);
    }
    auto* rows = new QVBoxLayout(card_);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    rows->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, leak_, odds_, fields, replay_, story_, section_}) {
        if (widget != nullptr) {
            rows->addWidget(widget);
        }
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
}

void ShotReport::showHint(const QString& hint) {
    hint_->setText(hint);
    hint_->show();
    card_->hide();
    replay_->stop();
}

void ShotReport::showFault(const Error& error) {
    showShot({});
    outcome_->setText("Not worked out");
    verdict_->setText(qt(error.message));
}

void ShotReport::showShot(const SolvedShot& shot, const std::string& more) {
    hint_->hide();
    card_->show();
    const ShotResult& result = shot.result;
    const bool kills = result.kill() != Kill::None;
    outcome_->setText(qt(kills ? titleOf(result.kill()) : capitalised(nameOf(result.outcome))));
    setTextColour(outcome_, kills ? colours::of(result.kill()) : colours::of(result.outcome));
    const std::vector<std::string> story =
        shot.target ? storyOf(result, shot.parameters, shot.target->posed().vehicle()) : std::vector<std::string>();
    const bool stopsShort = result.outcome == Outcome::Penetration && !result.aftermath;
    story_->setText(stopsShort ? "Under the rules \"realistic\" it goes on behind the plate."
                               : qt(fmt::to_string(fmt::join(story, "\n"))));
    setTextColour(story_, stopsShort ? colours::dimText : colours::text);
    story_->setVisible(stopsShort || !story.empty());
    replay_->setShot(shot);
    verdict_->setText(qt(verdictOf(result) + (more.empty() ? "" : ". " + more)).replace(" mm", "\u00A0mm"));
    leak_->setVisible(result.leak);
    const double spread = shot.parameters.rules.rollSpread;
    odds_->setVisible(!result.layers.empty());
    odds_->setText(qt(fmt::format(
        "{}% to penetrate{}{}", formatNumber(result.chance * 100, 0),
        result.roll  ? fmt::format(" · rolled {} of ±{}%", describeRoll(*result.roll), formatNumber(spread * 100))
        : spread > 0 ? fmt::format(" (roll ±{}%)", formatNumber(spread * 100))
                     : "",
        result.damage > 0 ? fmt::format(" · {} damage", formatNumber(result.damage, 0)) : "")));
    section_->setShot(result);
    showLayers(shot);
}

void ShotReport::showLayers(const SolvedShot& shot) {
    const std::vector<Layer>& layers = shot.result.layers;
    while (rows_.size() < layers.size()) {
        layers_->addWidget(rows_.emplace_back(new LayerRow));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i]->setVisible(i < layers.size());
        if (i < layers.size()) {
            rows_[i]->setLayer(i + 1, layers[i], shot.parameters);
        }
    }
}

} // namespace glacis
