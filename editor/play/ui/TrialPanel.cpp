#include "editor/play/RangeTrials.h"
#include "editor/play/ui/PlayPanels.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/world/Volley.h"

#include <QCheckBox>
#include <QPointer>

namespace glacis {
namespace {

using TrialForm = FormOf<PlayWorkspace>;

void addLaneRows(TrialForm& form, PlayWorkspace& workspace) {
    const auto entries = [&workspace](const Trial&) {
        Choice<Reference<Vehicle>>::Entries list;
        for (const Reference<Vehicle>& vehicle : workspace.vehicles()) {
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

void addSeedRows(TrialForm& form, PlayWorkspace& workspace) {
    form.addNumbers("Seed", {"", {0, std::numeric_limits<std::uint32_t>::max()}, 1, 0},
                    {{"Change the seed", [](const Trial& trial) { return trial.seed.value_or(0); },
                      [&workspace](Trial& trial, double seed) {
                          workspace.fixedSeed = trial.seed = static_cast<std::uint32_t>(seed);
                          return Result<>();
                      }}});
    auto* fixed = new QCheckBox("Keep this seed for each run");
    fixed->setFocusPolicy(Qt::NoFocus);
    fixed->setToolTip("The seed settles the rolls and the dispersion. Unless it is kept, each run draws a new one.");
    QObject::connect(fixed, &QCheckBox::clicked, &workspace, [&workspace](bool keeps) {
        workspace.fixedSeed = keeps ? workspace.session()->document.value().seed : std::nullopt;
    });
    form.addControl({}, fixed,
                    [fixed, &workspace](const PlaySession&) { fixed->setChecked(workspace.fixedSeed.has_value()); });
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

void addVolleyRows(TrialForm& form, PlayWorkspace& workspace) {
    auto* count = new NumberField({"shots", {1, 100'000}, 10, 0});
    count->setValue(200);
    QLabel* result = wrappingLabel({}, colours::text);
    const auto fire = [&workspace, count, shown = QPointer(result)](const PlaySession& session) -> Result<> {
        const Tank& hero = session.hero();
        const std::optional<UnitNumber> target = hero.state.mainWeapon().target        ? hero.state.mainWeapon().target
                                                 : session.world().tanks().size() == 2 ? std::optional<UnitNumber>(1)
                                                                                       : std::nullopt;
        if (!target || hero.gunners[0].loaded == Reference<Shell>{}) {
            return fail("{}", target ? "It has no shells" : "Lock a target first, with T");
        }
        const Tank& victim = session.world().tanks()[*target];
        const Volley volley{session.world().shellOf(hero, hero.gunners[0].loaded),
                            session.world().rules(),
                            hero.state.mainWeapon().bore.origin,
                            hero.specs.mainWeapon().dispersionMrad,
                            victim.type,
                            victim.state};
        const auto shots = static_cast<std::size_t>(count->value());
        workspace.documents.jobs.run<VolleyTally>(
            "Firing the volley",
            [=, seed = session.started().seed.value_or(1)](Progress&) { return fireVolley(volley, shots, seed); },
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
    form.addControl({}, result, [result, world = std::make_shared<const World*>()](const PlaySession& session) {
        result->setVisible(std::exchange(*world, &session.world()) == &session.world() && !result->isHidden());
    });
}

void addPlayerRows(TrialForm& form, PlayWorkspace& workspace) {
    QLabel* invitation = wrappingLabel(qt(workspace.current()->invitation), colours::text);
    invitation->setObjectName("invitation");
    invitation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLabel* players = wrappingLabel({}, colours::text);
    const auto list = [players, &workspace] {
        const PlaySession* session = workspace.session();
        std::string lines;
        for (const Tank& tank : session != nullptr ? session->world().tanks() : std::span<const Tank>()) {
            lines += tank.player.empty()
                         ? ""
                         : fmt::format("{} · team {} · {}\n", tank.player, tank.plan.team, tank.type->vehicle.name);
        }
        if (session != nullptr && session->peer && session->peer->isOver()) {
            lines += '\n' + session->peer->failure().value_or(Error{"The match has ended"}).message;
        }
        players->setText(qt(lines));
    };
    QObject::connect(&workspace, &PlayWorkspace::ticked, players, list);
    form.addHeading("The match");
    form.addControl({}, invitation, [](const PlaySession&) {});
    form.addHeading("Players");
    form.addControl({}, players, [list](const PlaySession&) { list(); });
    form.addNote("The match goes on while you pause to look at a shot. Save keeps it as a trial.");
}

} // namespace

void TrialPanel::fill(FormOf<PlayWorkspace>& form, PlayWorkspace& workspace) {
    const PlaySession& shown = *workspace.session();
    if (shown.peer) {
        addPlayerRows(form, workspace);
        return;
    }
    if (shown.manner == PlaySession::Manner::Replayed) {
        QLabel* verdicts = wrappingLabel({}, colours::text);
        form.addHeading("Expectations");
        form.addControl({}, verdicts, [verdicts, &workspace](const PlaySession& session) {
            std::vector<Verdict> all = workspace.current()->probeVerdicts;
            std::ranges::move(judgeShots(session.started(), session.world()), std::back_inserter(all));
            const double durationS = session.started().durationS;
            verdicts->setText(qt(session.world().timeS() < durationS - stepS
                                     ? fmt::format("They are judged at {} s.", formatNumber(durationS))
                                     : describeVerdicts(all)));
        });
    } else if (isRangeTrial(shown.started())) {
        addLaneRows(form, workspace);
    }
    if (shown.manner == PlaySession::Manner::Played) {
        addSeedRows(form, workspace);
    } else {
        form.addReadout("Seed", [](const PlaySession& session) {
            return session.started().seed ? std::to_string(*session.started().seed) : "None, so nothing is random";
        });
    }
    addVolleyRows(form, workspace);
    if (!shown.started().units.empty()) {
        form.addHeading("Figures in this trial");
    }
    for (const auto& [number, field] :
         std::span(specNumbers()).first(shown.started().units.empty() ? 0 : specNumbers().size())) {
        if (field.label.empty()) {
            continue;
        }
        const auto get = [&workspace, own = number](const Trial& trial) {
            return startingSpec(trial, own).value_or(own.in(workspace.session()->hero().type->vehicle.specs));
        };
        form.addNumbers(qt(field.label), formatOf(field),
                        {{"Change " + lowerCase(field.label), get, [own = number](Trial& trial, double value) {
                              setStartingSpec(trial, own, value);
                              return Result<>();
                          }}});
    }
    QLabel* warnings = wrappingLabel({}, colours::accent);
    form.addControl({}, warnings, [warnings](const PlaySession& session) {
        warnings->setText(qt(fmt::to_string(fmt::join(session.world().warnings(), "\n"))));
    });
}

} // namespace glacis
