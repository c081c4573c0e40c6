#include "editor/vehicle/ui/balance/AnalysisDialog.h"

#include "editor/vehicle/ui/panels/FiringFields.h"
#include "editor/vehicle/ui/panels/VehicleForm.h"

#include <QTabBar>

namespace glacis {

AnalysisDialog::AnalysisDialog(VehicleWorkspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), tabs_(new QTabBar) {
    setObjectName("analysis");
    setWindowTitle("Analysis");
    for (const char* name : {"Side by side", "By azimuth", "Plate ranges", "Flight", "Kill rates"}) {
        tabs_->addTab(name);
    }
    tabs_->setExpanding(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeMatchups());
    column->addWidget(tabs_);
    column->addWidget(view_, 1);
    column->addLayout(makeOptions());
    resize(1060, 660);
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        view_->clear();
        if (page() == Page::KillRates) {
            workspace_.useRulesBehindArmour();
        }
        refresh();
    });
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &AnalysisDialog::refresh);
}

AnalysisDialog::Page AnalysisDialog::page() const {
    return static_cast<Page>(tabs_->currentIndex());
}

void AnalysisDialog::showPage(Page page) {
    tabs_->setCurrentIndex(static_cast<int>(page));
    show();
    raise();
    activateWindow();
    refresh();
}

void AnalysisDialog::hideEvent(QHideEvent* /*event*/) {
    view_->clear();
}

void AnalysisDialog::addOption(QBoxLayout* row, const QString& caption, QWidget* field, const std::vector<Page>& pages,
                               const std::function<void()>& refresher) {
    QLabel* label = plainLabel(caption, colours::dimText);
    field->setObjectName(caption);
    row->addWidget(label);
    row->addWidget(field);
    refreshers_.emplace_back([=, this] {
        const bool applies = pages.empty() || std::ranges::count(pages, page()) > 0;
        label->setVisible(applies && !caption.isEmpty());
        field->setVisible(applies);
        refresher();
    });
}

void AnalysisDialog::addNumber(QBoxLayout* row, const QString& caption, const NumberFormat& format, double& value,
                               const std::vector<Page>& pages) {
    auto* field = new NumberField(format);
    field->setFixedWidth(72);
    connectSetting(field, workspace_, value);
    addOption(row, caption, field, pages, [field, &value] { field->setValue(value); });
}

QLayout* AnalysisDialog::makeMatchups() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(6);
    auto* firing =
        new FiringFields(FiringFields::Captions::Shown, [this](const Firing& chosen) { workspace_.setFiring(chosen); });
    connectSetting(firing->rangeField(), workspace_, workspace_.tools.firing.rangeM);
    addOption(row, {}, firing, {}, [this, firing] { firing->setFiring(workspace_.tools.firing); });
    row->addStretch();

    using Open = std::shared_ptr<OpenVehicle>;
    auto* vehicle = new Choice<const OpenVehicle*>([this](const OpenVehicle* chosen) {
        const std::vector<Open> open = workspace_.tabs();
        const auto found = std::ranges::find(open, chosen, &Open::get);
        otherVehicle_ = found != open.end() ? *found : nullptr;
        refresh();
    });
    vehicle->setMinimumWidth(150);
    vehicle->setToolTip("Any vehicle that is open");
    addOption(row, "Compare with", vehicle, {}, [this, vehicle] {
        Choice<const OpenVehicle*>::Entries entries{{nullptr, "The same vehicle"}};
        for (const Open& open : workspace_.tabs()) {
            entries.emplace_back(open.get(), qt(open->session.vehicle().name));
        }
        vehicle->offer(entries, otherVehicle_.lock().get());
    });
    const auto chooseShell = [this](const std::optional<Reference<Shell>>& chosen) {
        otherShell_ = chosen;
        refresh();
    };
    auto* shell =
        new DefinitionChoice<Shell>(chooseShell, [chooseShell] { chooseShell(std::nullopt); }, "The same shell");
    shell->setMinimumWidth(150);
    addOption(row, "under", shell, {}, [this, shell] { shell->setCurrent(otherShell_); });
    return row;
}

QLayout* AnalysisDialog::makeOptions() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(6);
    addNumber(row, "Azimuth", angleFormat, settings_.azimuthDeg, {Page::Maps, Page::KillRates});
    addNumber(row, "Elevation", {"°", {-90, 90}}, settings_.elevationDeg, {Page::Maps, Page::Azimuth, Page::KillRates});
    addNumber(row, "Side angle", {"°", {0, 89}}, settings_.sideAngleDeg, {Page::PlateRanges});
    addNumber(row, "Lands at", {"m", {10, limits::rangeM.max}, 50, 0}, settings_.landingM, {Page::Flight});
    auto* colouring = new Choice<MapColouring>([this](MapColouring chosen) {
        settings_.colouring = chosen;
        if (chosen == MapColouring::Kill) {
            workspace_.useRulesBehindArmour();
        }
        refresh();
    });
    colouring->setMinimumWidth(100);
    addOption(row, "Colour by", colouring, {Page::Maps},
              [this, colouring] { colouring->offer(entriesOfEnum<MapColouring>(), settings_.colouring); });
    row->addStretch();
    row->addLayout(view_->makeExportButtons());
    return row;
}

Result<Inquiry> AnalysisDialog::inquiry() const {
    Inquiry asked = settings_;
    const auto add = [&](const std::shared_ptr<OpenVehicle>& open, const Reference<Shell>& shell) -> Result<> {
        Matchup& matchup = asked.matchups.emplace_back();
        GLACIS_TRY(matchup.parameters,
                   loadShotParameters({shell, workspace_.tools.firing.rules, workspace_.tools.firing.rangeM}));
        if (page() != Page::Flight) {
            if (!open) {
                return fail("Open a vehicle first");
            }
            matchup.vehicleName = open->session.vehicle().name;
            GLACIS_TRY(matchup.target, Result<std::shared_ptr<const Target>>(open->session.target()));
        }
        return {};
    };
    GLACIS_CHECK(add(workspace_.current(), workspace_.tools.firing.shell));
    if (const std::shared_ptr<OpenVehicle> other = otherVehicle_.lock();
        otherShell_ || (other && page() != Page::Flight)) {
        GLACIS_CHECK(add(other ? other : workspace_.current(), otherShell_.value_or(workspace_.tools.firing.shell)));
    }
    return asked;
}

void AnalysisDialog::refresh() {
    constexpr std::array answers{mapsSheet, azimuthSheet, plateRangesSheet, flightSheet, killRatesSheet};
    if (isVisible()) {
        std::ranges::for_each(refreshers_, [](const std::function<void()>& refresher) { refresher(); });
        view_->ask(answers[static_cast<std::size_t>(page())], inquiry());
    }
}

} // namespace glacis
