#include "editor/ui/desk/Settings.h"
#include "editor/ui/window/DocumentTabs.h"
#include "editor/ui/window/FileFlow.h"
#include "sim/format/VehicleFile.h"

namespace glacis {

void FileFlow::remember(const Workbench& bench) const {
    if (manner_ == Manner::Attended && !bench.document.file().empty()) {
        settings::rememberFile(bench.document.file(), bench.view);
    }
}

void FileFlow::save(const std::shared_ptr<OpenVehicle>& vehicle, const Then& then) {
    if (const Path file = vehicle->bench.document.file(); file.empty()) {
        saveAs(vehicle, then);
    } else {
        write(vehicle, file, then);
    }
}

void FileFlow::saveAs(const std::shared_ptr<OpenVehicle>& vehicle, const Then& then) {
    const QString extension = qt(vehicleExtension);
    QFileDialog* dialog = makeFileDialog("Save the vehicle", QString("Glacis vehicles (*%1)").arg(extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    const Path& file = vehicle->bench.document.file();
    dialog->selectFile(file.empty() ? qt(vehicle->bench.vehicle().name).replace('/', '-') + extension : pathText(file));
    connect(dialog, &QFileDialog::fileSelected, this, [this, vehicle, then](const QString& chosen) {
        Path target = pathOf(chosen);
        // The dialog takes the end of a name such as "Mk.II" for an extension, and has not asked about the full name.
        const bool renamed = extensionOf(target) != vehicleExtension;
        target = resolvedPath(renamed ? target += vehicleExtension : target);
        const bool isOpenElsewhere =
            std::ranges::any_of(desk_.openVehicles(), [&](const std::shared_ptr<OpenVehicle>& other) {
                return other != vehicle && other->bench.document.file() == target;
            });
        if (isOpenElsewhere || (renamed && isFile(target))) {
            report("The vehicle was not saved.",
                   {fmt::format("{}: {}", target.string(),
                                isOpenElsewhere ? "it is open in another tab. Close that, or choose another name"
                                                : "it exists. To replace it, choose it by its full name")});
            return;
        }
        settings::setLastFolder(target.parent_path());
        write(vehicle, target, then);
    });
    dialog->open();
}

void FileFlow::write(const std::shared_ptr<OpenVehicle>& vehicle, const Path& file, const Then& then) {
    vehicle->input.cancel();
    const Vehicle saved = vehicle->bench.vehicle();
    const auto done = [this, vehicle, saved, file, then](const Result<>& result) {
        if (!result) {
            report("The vehicle was not saved. It is still open, so you can save it somewhere else.", result.error());
            return;
        }
        vehicle->bench.document.noteSaved(saved, file);
        remember(vehicle->bench);
        Q_EMIT desk_.said("Saved " + pathText(file), false);
        desk_.touch();
        if (then) {
            then();
        }
    };
    desk_.jobs.run<void>(
        fmt::format("Saving {}", asUtf8(file.filename().string())),
        [saved, file](Progress&) { return saveVehicle(saved, file); }, done, JobQueue::Cancel::NotAllowed);
}

void FileFlow::close(const std::shared_ptr<OpenVehicle>& vehicle, const Then& then) {
    finishTyping();
    const Then discard = [this, vehicle, then] {
        remember(vehicle->bench);
        desk_.remove(vehicle);
        if (then) {
            then();
        }
    };
    if (manner_ == Manner::Unattended || !vehicle->bench.document.isModified()) {
        discard();
        return;
    }
    desk_.makeCurrent(vehicle);
    // Closing starts again, since it can be edited while it is being written.
    askAboutChanges(
        window_, titleOf(vehicle->bench.document),
        [this, vehicle, then] { save(vehicle, [this, vehicle, then] { close(vehicle, then); }); }, discard);
}

void FileFlow::closeAll(const Then& then) {
    const std::vector<std::shared_ptr<OpenVehicle>>& open = desk_.openVehicles();
    if (open.empty()) {
        then();
        return;
    }
    // Those that need an answer go first, so that Cancel leaves the others open.
    const auto modified =
        std::ranges::find_if(open, [](const auto& vehicle) { return vehicle->bench.document.isModified(); });
    close(std::shared_ptr(modified != open.end() ? *modified : open.front()), [this, then] { closeAll(then); });
}

} // namespace glacis
