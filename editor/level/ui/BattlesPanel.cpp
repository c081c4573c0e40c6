#include "editor/level/ui/BattlesPanel.h"

#include "editor/level/battles/BattleFigures.h"
#include "editor/level/battles/HeatDrawing.h"
#include "editor/level/ui/HeatView.h"
#include "editor/level/ui/LevelOptions.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace glacis {

BattlesPanel::BattlesPanel(LevelWorkspace& levels)
    : levels_(levels), figures_(new HintedList(3, "Place two teams of bots and an objective, and press Test.")),
      findings_(wrappingLabel({}, colours::text)),
      maps_{new HeatView(levels, "Latest"), new HeatView(levels, "Before")} {
    figures_->setObjectName("battleFigures");
    figures_->setHeaderLabels({"", "Latest", "Before"});
    figures_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    findings_->setObjectName("battleFindings");
    findings_->setAlignment(Qt::AlignTop);
    auto* words = new QScrollArea;
    words->setWidgetResizable(true);
    words->setWidget(findings_);
    auto* results = new QHBoxLayout;
    results->addWidget(figures_, 7);
    std::ranges::for_each(maps_, [&](HeatView* map) { results->addWidget(map); });
    results->addWidget(words, 3);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(6, 4, 6, 4);
    whole->setSpacing(4);
    whole->addLayout(makeControls());
    whole->addLayout(results, 1);
    connect(&levels, &LevelWorkspace::panelsStale, this, &BattlesPanel::refresh);
}

QLayout* BattlesPanel::makeControls() {
    BattleRunner& runner = levels_.battles;
    auto* test = new QPushButton("Test");
    connect(test, &QPushButton::clicked, this, [&runner] { runner.isRunning() ? runner.cancel() : runner.start(); });
    auto* count = new NumberField({"battles", {1, 100'000}, 10, 0});
    count->setObjectName("Battles");
    count->setFixedWidth(100);
    count->onAnyChange([&runner](double value) { runner.count = value; });
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMinimumWidth(30);
    auto* stage = new QLabel;
    auto* heat = new Choice<Heat>([this](Heat chosen) {
        levels_.session()->view.heat = chosen;
        levels_.chooseTool(LevelToolKind::Watch);
    });
    heat->setMinimumWidth(165);
    watch_ = new Choice<std::optional<std::uint32_t>>([this](std::optional<std::uint32_t> seed) {
        watch_->setCurrentIndex(0);
        if (seed) {
            Q_EMIT levels_.watchAsked({shown_[0], *seed});
        }
    });
    watch_->setObjectName("Watch");
    watch_->setMinimumWidth(230);
    auto* row = new QHBoxLayout;
    std::ranges::for_each(std::array<QWidget*, 2>{test, count}, [&](QWidget* widget) { row->addWidget(widget); });
    row->addWidget(stage);
    row->addWidget(bar, 100);
    row->addStretch(1);
    row->addWidget(heat);
    row->addWidget(watch_);
    connect(&levels_, &LevelWorkspace::panelsStale, this, [=, this, &runner] {
        test->setText(runner.isRunning() ? "Cancel" : "Test");
        count->setValue(runner.count);
        count->setEnabled(!runner.isRunning());
        bar->setVisible(runner.isRunning());
        stage->setText(runner.isRunning() ? qt(runner.report().stage) : "");
        bar->setValue(static_cast<int>(runner.report().fraction * 100));
        heat->offer(heatEntries(), levels_.session()->view.heat);
        heat->setVisible(levels_.session()->latestRun != nullptr);
        watch_->setVisible(levels_.session()->latestRun != nullptr);
    });
    watch_->hide();
    return row;
}

void BattlesPanel::listFigures(const LevelSession& session) {
    std::vector<BattleFigure> rows =
        session.latestRun ? figuresOf(session.latestRun->results) : std::vector<BattleFigure>();
    const std::vector<BattleFigure> earlier =
        session.earlierRun ? figuresOf(session.earlierRun->results) : std::vector<BattleFigure>();
    for (const BattleFigure& figure : earlier) {
        if (findByName(rows, figure.name) == nullptr) {
            rows.push_back({figure.name, ""});
        }
    }
    figures_->setRowCount(rows.size());
    figures_->setHeaderHidden(rows.empty());
    figures_->setColumnHidden(2, earlier.empty());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const BattleFigure* before = findByName(earlier, rows[index].name);
        figures_->row(index)->setText(0, qt(rows[index].name));
        figures_->row(index)->setText(1, qt(rows[index].value));
        figures_->row(index)->setText(2, before != nullptr ? qt(before->value) : "");
    }
}

void BattlesPanel::refresh() {
    const LevelSession& session = *levels_.session();
    const std::array runs{session.latestRun, session.earlierRun};
    const GridRect samples =
        runs[0] ? foughtOver(runs[0]->results, session.view.heat, runs[0]->level.terrain) : GridRect();
    maps_[0]->present(runs[0], session.view.heat, samples);
    maps_[1]->present(runs[1], session.view.heat, samples);
    std::vector<std::string> findings = runs[0] ? findingsOf(runs[0]->results) : std::vector<std::string>();
    if (runs[0] && findings.empty()) {
        findings.emplace_back("Nothing is lopsided.");
    }
    if (runs[0] && runs[0]->revision != session.document.revision()) {
        findings.insert(findings.begin(), "The level has been edited since this test.");
    }
    findings_->setText(qt(fmt::to_string(fmt::join(findings, "\n\n"))));
    if (std::exchange(shown_, runs) == runs) {
        return;
    }
    listFigures(session);
    Choice<std::optional<std::uint32_t>>::Entries entries{{std::nullopt, "Watch a battle…"}};
    for (const BattleRecord& battle : runs[0] ? runs[0]->results.battles : std::span<const BattleRecord>()) {
        entries.emplace_back(battle.seed, qt(describeBattle(battle)));
    }
    watch_->offer(std::move(entries), std::nullopt);
}

} // namespace glacis
