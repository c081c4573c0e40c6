#pragma once

#include "editor/import/heights/Heightmap.h"
#include "editor/samples/SampleLevels.h"
#include "editor/samples/Samples.h"
#include "editor/ui/desk/Autosaver.h"
#include "editor/ui/desk/LevelDesk.h"
#include "editor/ui/dialogs/ImportDialog.h"

#include <QFileDialog>

namespace glacis {

struct GameExport;

/// Opening, importing, saving and closing, with their dialogs. None of them blocks: each goes on when it has its
/// answer.
class FileFlow : public QObject {
    Q_OBJECT

public:
    /// Unattended, it asks nothing, shows no failure and remembers nothing.
    enum class Manner : std::uint8_t { Attended, Unattended };
    using Then = std::function<void()>;
    using ThenWith = std::function<void(const std::shared_ptr<OpenDocument>&)>;

    FileFlow(LevelDesk& levels, QWidget* window, Manner manner);

    /// Each vehicle, level, trial and heightmap gets a tab, and the models together make one more.
    void open(const std::vector<Path>& files);
    void openSample(Sample sample);
    void askToOpen();
    void askToImport();

    void openSample(SampleLevel sample);
    void askForNewLevel();
    void askToImportHeightmap();
    /// These are for the current level.
    void askToExportHeights();
    void askForScenery(ObjectClass objectClass);
    /// It goes into the palette, and in place of `replaced` for every unit that has that.
    void askForUnitVehicle(const std::optional<Reference<Vehicle>>& replaced = {});

    /// These change the current vehicle, as one undo step. With no files, it reads those that it was imported from.
    void reimport(const std::vector<Path>& files = {});
    void askToReimport();
    void askForArmourMesh();
    void askForTextureFolder();

    /// `then` follows only if it was saved, or closed.
    void save(const std::shared_ptr<OpenDocument>& open, const Then& then = {});
    void saveAs(const std::shared_ptr<OpenDocument>& open, const Then& then = {});
    void close(const std::shared_ptr<OpenDocument>& open, const Then& then = {});
    /// Asks first, for one that a trial must name by its file. `then` follows at once if it has no changes.
    void saveForTrial(const std::shared_ptr<OpenDocument>& open, const Then& then);
    void closeAll(const Then& then);

    /// For the vehicle or the level in front.
    void askToExport();
    /// Reads the file of the document in front again. For a vehicle or a level that is an undo step.
    void reload();
    /// If a program that did not close left unsaved work.
    void offerRecovery();

    void report(const QString& headline, const Error& error);

Q_SIGNALS:
    void failed(const QString& message);
    void trialWanted(const Path& file);
    void trialRecoveryWanted(const Path& copy, const Path& file, const glacis::FileFlow::ThenWith& then);

private:
    struct ReadModel {
        std::shared_ptr<const SurveyedModel> model;
        std::shared_ptr<ImportPreview> guess;
    };
    using FilesChosen = std::function<void(const std::vector<Path>&)>;

    static QString modelFilter();
    static Workbench benchFor(Vehicle vehicle, std::string firstStep, const Path& file = {},
                              TextureImages textures = nullptr);
    static LevelBench levelBenchFor(Level level, std::string firstStep, const Path& file = {});
    static LevelBench freshLevelBench(Level level, std::string firstStep, bool paintsBySlope);

    /// Says whether the file was open already.
    bool bringUp(const Path& file);
    /// The fingerprint is of its file, from before that was read.
    void settleIn(OpenDocument& opened, const std::string& fingerprint) const;
    void openLevel(const Path& file);
    void openMadeLevel(std::string title, std::function<Result<LevelBench>(Progress&)> make,
                       const std::shared_ptr<SavedChunks>& saved = std::make_shared<SavedChunks>(),
                       const Path& file = {});
    void importHeightmap(const Path& file, const HeightmapHints& hints = {});
    void askWhatModelsAre(const std::vector<Path>& files);
    void importScenery(const std::vector<Path>& files, ObjectClass objectClass);
    void openVehicle(const Path& file);
    void importModels(const std::vector<Path>& files);
    void askAboutNextImport();
    void finishImport(const std::shared_ptr<const SurveyedModel>& model, const ImportOptions& options,
                      const std::optional<Vehicle>& made);
    void editFromFiles(const std::string& stepName, const SlowEdit& edit);
    void openBench(std::string title, std::function<Result<Workbench>(Progress&)> make, const Path& file = {});
    void write(const std::shared_ptr<OpenDocument>& open, const Path& file, const Then& then);
    void writeExported(const std::shared_ptr<const GameExport>& made);
    /// Says whether it can be saved now. If not, `again` follows once it can.
    bool isReadyToSave(const OpenDocument& open, const Then& again);
    void remember(OpenDocument& open) const;
    void recover(const std::shared_ptr<RecoverySlot>& slot);
    void askAboutConflict(const std::shared_ptr<OpenDocument>& open, const std::string& onDisk, const Then& then);
    /// The first answer is the default.
    void ask(const QString& title, const QString& text, const std::vector<std::pair<QString, Then>>& answers,
             const QString& refusal);
    void askForFiles(const QString& title, const QString& filters, const FilesChosen& chosen);

    Desk& desk_;
    LevelDesk& levels_;
    QWidget* window_;
    Manner manner_;
    Autosaver autosaver_{desk_};
    ImportDialog* importDialog_ = nullptr;
    std::deque<ReadModel> waitingImports_;
};

} // namespace glacis
