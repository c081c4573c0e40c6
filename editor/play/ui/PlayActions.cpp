#include "editor/play/RangeTrials.h"
#include "editor/play/ui/PlayPanels.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/ActionRows.h"
#include "sim/battle/Proving.h"
#include "sim/format/TrialFile.h"

namespace glacis {
namespace {

void addRunRows(SessionRows<PlayWorkspace>& table, QWidget* window) {
    PlayWorkspace& workspace = table.workspace;
    table.group(Menu::Play, ActionPlacement::Clock);
    table
        .add("pause", "Pause", "pause-fill", "P", table.viewing([](PlaySession& session) {
            if (session.playback.isPaused) {
                session.resume();
            } else {
                session.playback.isPaused = true;
            }
        }))
        .label = [&workspace] {
        return workspace.session() != nullptr && workspace.session()->playback.isPaused ? "Resume" : "Pause";
    };
    table.add("step", "Step", "skip-end-fill", ".", table.viewing([](PlaySession& session) {
        session.playback.isPaused = true;
        session.showTime(session.playback.timeS() + stepS);
    }));
    table.add("next-weapon", "Next weapon", "gun", "Q",
              table.acting([&workspace](PlaySession&) { return workspace.current()->pilot.nextWeapon(); }),
              [](const PlaySession& session) { return session.hero().specs.weapons.size() > 1; });
    table.add(
        "restart", "Restart", "arrow-counterclockwise", "Ctrl+R", [&workspace] { workspace.playAgain(); },
        [](const PlaySession& session) { return !session.peer; });
    table.group(Menu::Play, ActionPlacement::Views);
    constexpr std::array icons{"tank", "bullseye", "arrows-move"};
    for (const PlayCamera camera : allOf<PlayCamera>()) {
        const auto number = static_cast<std::size_t>(camera);
        const auto choose = [&workspace, camera](PlaySession& session) {
            if (camera == PlayCamera::Sight && session.view.camera != camera) {
                workspace.current()->pilot.toggleSight(std::nullopt);
            } else if (camera == PlayCamera::Chase) {
                workspace.current()->frameEverything();
            }
            session.view.camera = camera;
            session.placeCamera();
        };
        table
            .add("camera-" + qt(nameOf(camera)), qt(capitalised(nameOf(camera))), icons[number],
                 QString("Ctrl+%1").arg(number + 1), table.viewing(choose))
            .checked = table.when([camera](const PlaySession& session) { return session.view.camera == camera; });
    }
    table.group(Menu::Play, ActionPlacement::Views);
    table.addViewToggle("view-shell", "Shell view", "pip", "Ctrl+4", &PlayView::showsShellView);
    table.addViewToggle("view-paths", "Paths", "graph-up", "Ctrl+5", &PlayView::showsPaths);
    table.addViewToggle("view-forces", "Forces", "suspension", "Ctrl+6", &PlayView::showsForces);
    table.addViewToggle("view-panels", "Panels", "layout-sidebar-reverse", "Ctrl+7", &PlayView::showsPanels);
    table.group(Menu::Play);
    table.add("sound", "Sound", {}, {}, [&workspace] { workspace.playsSound = !workspace.playsSound; }).checked =
        [&workspace] { return workspace.playsSound; };
    table.group(Menu::Play, ActionPlacement::ShotMenu);
    const auto exportShots = [&workspace, window] {
        askToSave(window, "Export the shots", lastFolder() / "shots.csv",
                  [window, csv = shotsAsCsv(workspace.session()->world())](const Path& file) {
                      if (const Result<> written = withContext(file.string(), writeFileAtomically(file, csv));
                          !written) {
                          showFailure(window, "The shots were not written.", written.error());
                      }
                  });
    };
    table.add("export-shots", "Export the shots as CSV…", "box-arrow-up", {}, exportShots,
              [](const PlaySession& session) { return session.world().shots().count() > 0; });
}

void proveVehicle(PlayWorkspace& workspace) {
    const Vehicle vehicle = workspace.vehicleWorkspace.session()->vehicle();
    workspace.documents.jobs.run<std::vector<ProvedFigure>>(
        "Driving the courses", [vehicle](Progress&) { return makeVehicleType(vehicle).and_then(prove); },
        [&workspace, name = qt(vehicle.name)](const Result<std::vector<ProvedFigure>>& figures) {
            if (figures) {
                showReport(workspace.files.window(), name + " on the proving ground", qt(describeProof(*figures)));
            } else {
                workspace.files.report("It could not be proved.", figures.error());
            }
        });
}

void saveShotsAsTrial(DocumentManager& documents, const VehicleSession& session, QWidget* window) {
    const Reference<Vehicle> reference = referenceTo(session.document);
    const Path suggested = Path(reference.file.empty() ? lastFolder() / reference.builtIn : reference.file)
                               .replace_extension(trialExtension);
    askToSave(window, "Save the shots as a trial", suggested,
              [&documents, window, reference, vehicle = session.vehicle()](const Path& file) {
                  if (const Result<> saved = trialOfShots(vehicle, reference).and_then([&](const Trial& trial) {
                          return saveTrial(trial, resolvedPath(file));
                      });
                      !saved) {
                      showFailure(window, "The trial was not saved.", saved.error());
                  } else {
                      Q_EMIT documents.said(
                          qt(fmt::format("Wrote {}, which expects {} to end as now", asUtf8(file.string()),
                                         counted(vehicle.shots.size(), "shot"))),
                          false);
                  }
              });
}

} // namespace

Workspace::ActionGroups PlayWorkspace::actions() {
    PlayWorkspace& workspace = *this;
    QWidget* window = files.window();
    ActionRows start;
    start.group(Menu::Play, ActionPlacement::Play);
    start
        .add("play", "Play", "play-fill", "F5",
             [&workspace] { workspace.current() ? workspace.stop() : workspace.play(); })
        .label = [&workspace] { return workspace.current() ? "Stop" : "Play"; };
    start.group(Menu::Play);
    start.add(
        "host", "Host…", "people", {}, [this] { askToHost(); }, [this] { return levelWorkspace.session() != nullptr; });
    start.add("join", "Join…", {}, {}, [this] { askToJoin(); });
    start.add("gamepad", "Gamepad…", "controller", {}, [this] { askForPadBindings(files.window(), pad); });
    start.group(Menu::Play);
    start.add("sample-duel", "Watch the sample duel", {}, {}, [&workspace] { workspace.replaySample("duel"); });
    start.add("sample-skirmish", "Watch the sample skirmish", {}, {},
              [&workspace] { workspace.replaySample("valley"); });
    SessionRows<VehicleWorkspace> vehicle(vehicleWorkspace);
    vehicle.group(Menu::Play);
    vehicle.add("prove", "Prove how it drives", "speedometer2", {}, [&workspace] { proveVehicle(workspace); });
    vehicle.add(
        "shots-trial", "Save the shots as a trial…", {}, {},
        [&workspace, window] {
            workspace.files.saveForTrial(workspace.documents.front(),
                                         [&workspace, window, open = workspace.vehicleWorkspace.current()] {
                                             saveShotsAsTrial(workspace.documents, open->session, window);
                                         });
        },
        [](const VehicleSession& session) { return !session.vehicle().shots.empty(); });
    vehicle.add("range-godot", "Export the range for Godot…", "box-arrow-up", {}, [this] {
        const Vehicle& own = vehicleWorkspace.session()->vehicle();
        levelWorkspace.askToExportGodotProject(
            own.name + " range",
            [name = own.name, rules = vehicleWorkspace.rulesForPlay()] { return rangeLevelFor({name}, rules); },
            [own, shell = vehicleWorkspace.shellForPlay()](const Reference<Vehicle>&) {
                return withShellFirst(own, shell);
            });
    });
    SessionRows<PlayWorkspace> run(workspace);
    addRunRows(run, window);
    for (const std::vector<ActionSpec>& more : {vehicle.rows, run.rows}) {
        start.rows.insert(start.rows.end(), more.begin(), more.end());
    }
    return {.other = start.rows};
}

} // namespace glacis
