#include "editor/play/Proving.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/range/RangePanels.h"
#include "editor/ui/window/ActionRows.h"
#include "sim/format/TrialFile.h"

namespace glacis {
namespace {

void addRunRows(BenchRows<RangeDesk>& table, QWidget* window) {
    RangeDesk& ranges = table.desk;
    table.group(Menu::Play, Shelf::Clock);
    table
        .add("pause", "Pause", "pause-fill", "P", table.viewing([](RangeBench& bench) {
            if (bench.playback.isPaused) {
                bench.resume();
            } else {
                bench.playback.isPaused = true;
            }
        }))
        .label = [&ranges] {
        return ranges.bench() != nullptr && ranges.bench()->playback.isPaused ? "Resume" : "Pause";
    };
    table.add("step", "Step", "skip-end-fill", ".", table.viewing([](RangeBench& bench) {
        bench.playback.isPaused = true;
        bench.showTime(bench.playback.timeS() + stepS);
    }));
    table.add("restart", "Restart", "arrow-counterclockwise", "Ctrl+R", [&ranges] { ranges.playAgain(); });
    table.group(Menu::Play, Shelf::Views);
    constexpr std::array icons{"tank", "bullseye", "arrows-move"};
    for (const PlayCamera camera : allOf<PlayCamera>()) {
        const auto number = static_cast<std::size_t>(camera);
        const auto choose = [&ranges, camera](RangeBench& bench) {
            if (camera == PlayCamera::Sight && bench.view.camera != camera) {
                ranges.current()->pilot.toggleSight(std::nullopt);
            } else if (camera == PlayCamera::Chase) {
                ranges.current()->frameEverything();
            }
            bench.view.camera = camera;
            bench.placeCamera();
        };
        table
            .add("camera-" + qt(nameOf(camera)), qt(capitalised(nameOf(camera))), icons[number],
                 QString("Ctrl+%1").arg(number + 1), table.viewing(choose))
            .checked = table.when([camera](const RangeBench& bench) { return bench.view.camera == camera; });
    }
    table.group(Menu::Play, Shelf::Views);
    table.addViewToggle("view-shell", "Shell view", "pip", "Ctrl+4", &RangeView::showsShellView);
    table.addViewToggle("view-paths", "Paths", "graph-up", "Ctrl+5", &RangeView::showsPaths);
    table.addViewToggle("view-forces", "Forces", "suspension", "Ctrl+6", &RangeView::showsForces);
    table.group(Menu::Play);
    table.add("sound", "Sound", {}, {}, [&ranges] { ranges.playsSound = !ranges.playsSound; }).checked = [&ranges] {
        return ranges.playsSound;
    };
    table.group(Menu::Play, Shelf::ShotMenu);
    const auto exportShots = [&ranges, window] {
        askToSave(window, "Export the shots", lastFolder() / "shots.csv",
                  [window, csv = shotsAsCsv(ranges.bench()->world())](const Path& file) {
                      if (const Result<> written = concerning(file.string(), writeFileAtomically(file, csv));
                          !written) {
                          showFailure(window, "The shots were not written.", written.error());
                      }
                  });
    };
    table.add("export-shots", "Export the shots as CSV…", "box-arrow-up", {}, exportShots,
              [](const RangeBench& bench) { return bench.world().shots().count() > 0; });
}

void proveVehicle(RangeDesk& ranges) {
    const Vehicle vehicle = ranges.desk.bench()->vehicle();
    ranges.desk.jobs.run<std::vector<ProvedFigure>>(
        "Driving the courses", [vehicle](Progress&) { return makeVehicleType(vehicle).and_then(prove); },
        [&ranges, name = qt(vehicle.name)](const Result<std::vector<ProvedFigure>>& figures) {
            if (figures) {
                Q_EMIT ranges.reported(name + " on the proving ground", qt(describeProof(*figures)));
            } else {
                Q_EMIT ranges.failed("It could not be proved.", qt(figures.error().message));
            }
        });
}

void saveShotsAsTrial(Desk& desk, const Workbench& bench, QWidget* window) {
    const Reference<Vehicle> reference = referenceTo(bench.document);
    const Path suggested = Path(reference.file.empty() ? lastFolder() / reference.builtIn : reference.file)
                               .replace_extension(trialExtension);
    askToSave(window, "Save the shots as a trial", suggested,
              [&desk, window, reference, vehicle = bench.vehicle()](const Path& file) {
                  if (const Result<> saved = trialOfShots(vehicle, reference).and_then([&](const Trial& trial) {
                          return saveTrial(trial, resolvedPath(file));
                      });
                      !saved) {
                      showFailure(window, "The trial was not saved.", saved.error());
                  } else {
                      Q_EMIT desk.said(qt(fmt::format("Wrote {}, which expects {} to end as now", asUtf8(file.string()),
                                                      counted(vehicle.shots.size(), "shot"))),
                                       false);
                  }
              });
}

} // namespace

std::vector<ActionSpec> playActions(RangeDesk& ranges, FileFlow& files, QWidget* window) {
    ActionRows start;
    start.group(Menu::Play, Shelf::Play);
    start.add("play", "Play", "play-fill", "F5", [&ranges] { ranges.current() ? ranges.stop() : ranges.play(); })
        .label = [&ranges] { return ranges.current() ? "Stop" : "Play"; };
    start.group(Menu::Play);
    start.add("sample-duel", "Watch the sample duel", {}, {}, [&ranges] { ranges.replaySample("duel"); });
    start.add("sample-skirmish", "Watch the sample skirmish", {}, {}, [&ranges] { ranges.replaySample("valley"); });
    BenchRows<Desk> vehicle(ranges.desk, DocumentKind::Vehicle);
    vehicle.group(Menu::Play);
    vehicle.add("prove", "Prove how it drives", "speedometer2", {}, [&ranges] { proveVehicle(ranges); });
    vehicle.add(
        "shots-trial", "Save the shots as a trial…", {}, {},
        [&ranges, &files, window] {
            files.saveForTrial(ranges.desk.front(), [&ranges, window, open = ranges.desk.current()] {
                saveShotsAsTrial(ranges.desk, open->bench, window);
            });
        },
        [](const Workbench& bench) { return !bench.vehicle().shots.empty(); });
    BenchRows<RangeDesk> run(ranges, DocumentKind::Range);
    addRunRows(run, window);
    for (const std::vector<ActionSpec>& more : {vehicle.rows, run.rows}) {
        start.rows.insert(start.rows.end(), more.begin(), more.end());
    }
    return start.rows;
}

} // namespace glacis
