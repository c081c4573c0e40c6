#include "editor/play/RangeTrials.h"
#include "editor/samples/Samples.h"
#include "editor/ui/range/RangePanels.h"
#include "sim/world/Volley.h"

#include <QCheckBox>
#include <QPointer>

namespace glacis {
namespace {

using TrialForm = FormOf<RangeDesk>;

void addLaneRows(TrialForm& form, RangeDesk& ranges) {
    const auto entries = [&ranges](const Trial&) {
        Choice<Reference<Vehicle>>::Entries list;
        for (const Reference<Vehicle>& vehicle : ranges.vehicles()) {
            const Result<Sample> sample = parseEnum<Sample>(vehicle.builtIn);
            list.emplace_back(vehicle, qt(sample ? std::string(titleOf(*sample)) : asUtf8(vehicle.label())));
        }
        return list;
    };
    form.addHeading("The range");
    for (const std::size_t unit : {0U, 1U}) {
        form.addChoice<Reference<Vehicle>>(unit == 0 ? "Shooter" : "Target", entries,
                                           {"Change a vehicle",
                                            [unit](const Trial& trial) { return trial.units[unit].vehicle; },
                                            [unit](Trial& trial, const Reference<Vehicle>& vehicle) {
                                                trial.units[unit].vehicle = vehicle;
                                                return Result<>();
                                            }});
    }
    form.addNumbers("Range", {"m", laneRangeM, 5, 0}, {{"Change the range", laneM, [](Trial& trial, double rangeM) {
                                                            placeTarget(trial, rangeM, targetAngleDeg(trial));
                                                            return Result<>();
                                                        }}});
    form.addNumbers("Target angle", {"°", {-180, 180}},
                    {{"Turn the target", targetAngleDeg, [](Trial& trial, double angleDeg) {
                          placeTarget(trial, laneM(trial), angleDeg);
                          return Result<>();
                      }}});
}

void addSeedRows(TrialForm& form, RangeDesk& ranges) {
    form.addNumbers("Seed", {"", {0, std::numeric_limits<std::uint32_t>::max()}, 1, 0},
                    {{"Change the seed", [](const Trial& trial) { return trial.seed.value_or(0); },
                      [&ranges](Trial& trial, double seed) {
                          ranges.fixedSeed = trial.seed = static_cast<std::uint32_t>(seed);
                          return Result<>();
                      }}});
    auto* fixed = new QCheckBox("Keep this seed for each run");
    fixed->setFocusPolicy(Qt::NoFocus);
    fixed->setToolTip("The seed settles the rolls and the dispersion. Unless it is kept, each run draws a new one.");
    QObject::connect(fixed, &QCheckBox::clicked, &ranges, [&ranges](bool keeps) {
        ranges.fixedSeed = keeps ? ranges.bench()->document.value().seed : std::nullopt;
    });
    form.addControl({}, fixed,
                    [fixed, &ranges](const RangeBench&) { fixed->setChecked(ranges.fixedSeed.has_value()); });
}

std::string describeVolley(const VolleyTally& tally, std::size_t shots, const std::string& target) {
    const auto percent = [=](std::size_t count) {
        return formatNumber(100.0 * static_cast<double>(count) / static_cast<double>(shots));
    };
    const auto of = [&](Outcome outcome) { return tally[static_cast<std::size_t>(outcome)]; };
    return fmt::format("Of {}, {}% hit {}: {}% penetrated, {}% were stopped, {}% ricocheted, and {}% went through only "
                       "a track or spaced armour.",
                       counted(shots, "shot"), percent(shots - of(Outcome::Miss)), target,
                       percent(of(Outcome::Penetration)), percent(of(Outcome::Stopped)), percent(of(Outcome::Ricochet)),
                       percent(of(Outcome::Passed)));
}

void addVolleyRows(TrialForm& form, RangeDesk& ranges) {
    auto* count = new NumberField({"shots", {1, 100'000}, 10, 0});
    count->setValue(200);
    QLabel* result = wrappingLabel({}, colours::text);
    const auto fire = [&ranges, count, shown = QPointer(result)](const RangeBench& bench) -> Result<> {
        const Tank& hero = bench.hero();
        const std::optional<UnitNumber> target = hero.state.target                   ? hero.state.target
                                                 : bench.world().tanks().size() == 2 ? std::optional<UnitNumber>(1)
                                                                                     : std::nullopt;
        if (!target || hero.loaded == Reference<Shell>{}) {
            return fail("{}", target ? "It has no shells" : "Lock a target first, with T");
        }
        const Tank& victim = bench.world().tanks()[*target];
        const Volley volley{bench.world().shellOf(hero, hero.loaded),
                            bench.world().rules(),
                            hero.state.bore.origin,
                            hero.specs.dispersionMrad,
                            victim.type,
                            victim.state};
        const auto shots = static_cast<std::size_t>(count->value());
        ranges.desk.jobs.run<VolleyTally>(
            "Firing the volley",
            [=, seed = bench.started().seed.value_or(1)](Progress&) { return fireVolley(volley, shots, seed); },
            [=, name = victim.plan.name](const Result<VolleyTally>& tally) {
                if (shown) {
                    shown->setText(qt(tally ? describeVolley(*tally, shots, name) : tally.error().message));
                    shown->show();
                }
            });
        return {};
    };
    form.addRow("Volley of", count);
    form.addButtons({{"Fire the volley", fire}});
    form.addControl({}, result, [result, world = std::make_shared<const World*>()](const RangeBench& bench) {
        result->setVisible(std::exchange(*world, &bench.world()) == &bench.world() && !result->isHidden());
    });
}

} // namespace

void TrialPanel::fill(FormOf<RangeDesk>& form, RangeDesk& ranges) {
    const RangeBench& shown = *ranges.bench();
    if (shown.manner == RangeBench::Manner::Replayed) {
        QLabel* verdicts = wrappingLabel({}, colours::text);
        form.addHeading("Expectations");
        form.addControl({}, verdicts, [verdicts, &ranges](const RangeBench& bench) {
            std::vector<Verdict> all = ranges.current()->probeVerdicts;
            std::ranges::move(judgeShots(bench.started(), bench.world()), std::back_inserter(all));
            const double durationS = bench.started().durationS;
            verdicts->setText(qt(bench.world().timeS() < durationS - stepS
                                     ? fmt::format("They are judged at {} s.", formatNumber(durationS))
                                     : describeVerdicts(all)));
        });
    } else if (isRangeTrial(shown.started())) {
        addLaneRows(form, ranges);
    }
    if (shown.manner == RangeBench::Manner::Played) {
        addSeedRows(form, ranges);
    } else {
        form.addReadout("Seed", [](const RangeBench& bench) {
            return bench.started().seed ? std::to_string(*bench.started().seed) : "None, so nothing is random";
        });
    }
    addVolleyRows(form, ranges);
    if (!shown.started().units.empty()) {
        form.addHeading("Figures in this trial");
    }
    for (const SpecField& field : shown.started().units.empty() ? std::span<const SpecField>() : specFields) {
        const auto get = [&ranges, member = field.member](const Trial& trial) {
            return startingFigure(trial, member).value_or(ranges.bench()->hero().type->vehicle.specs.*member);
        };
        form.addNumbers(qt(field.label), {qt(field.unit), field.range, field.step, 2},
                        {{"Change " + lowerCase(field.label), get, [member = field.member](Trial& trial, double value) {
                              setStartingFigure(trial, member, value);
                              return Result<>();
                          }}});
    }
    QLabel* warnings = wrappingLabel({}, colours::accent);
    form.addControl({}, warnings, [warnings](const RangeBench& bench) {
        warnings->setText(qt(fmt::to_string(fmt::join(bench.world().warnings(), "\n"))));
    });
}

} // namespace glacis
