#pragma once

#include "editor/workspace/Autosaver.h"
#include "editor/workspace/Workspace.h"

#include <QWidget>

namespace glacis {

/// Opens, saves, exports and closes documents, with the dialogs that this needs. No function blocks: each continues in
/// a callback once its dialog is answered.
class FileFlow : public QObject {
    Q_OBJECT

public:
    /// Unattended mode asks nothing, shows no failure and remembers nothing between runs.
    enum class Manner : std::uint8_t { Attended, Unattended };
    using Then = std::function<void()>;
    using FilesChosen = std::function<void(const std::vector<Path>&)>;

    FileFlow(DocumentManager& documents, QWidget* window, Manner manner);

    QWidget* window() const { return window_; }
    bool isAttended() const { return manner_ == Manner::Attended; }

    /// Each document gets a tab. Other programs' files go to whichever workspace imports them.
    void open(const std::vector<Path>& files);
    /// Takes the first file as a new version of the model of the vehicle that any of the files names, or else imports
    /// it.
    void receive(const std::vector<Path>& files);
    void askToOpen();
    /// Activates that file's tab, and returns whether it has one.
    bool bringUp(const Path& file);
    /// Call for a new tab. `fingerprint` must have been taken before the file was read.
    void noteOpened(OpenDocument& opened, const std::string& fingerprint) const;

    /// `then` is called only if the document was saved, or closed.
    void save(const std::shared_ptr<OpenDocument>& open, const Then& then = {});
    void saveAs(const std::shared_ptr<OpenDocument>& open, const Then& then = {});
    void close(const std::shared_ptr<OpenDocument>& open, const Then& then = {});
    /// Asks to save a document that a trial must name by its file. Calls `then` at once if there are no changes.
    void saveForTrial(const std::shared_ptr<OpenDocument>& open, const Then& then);
    void closeAll(const Then& then);

    void askToExport();
    /// Does nothing unless a run that did not close properly left unsaved work.
    void offerRecovery();

    void report(const QString& headline, const Error& error);
    /// The first answer is the default.
    void ask(const QString& title, const QString& text, const std::vector<std::pair<QString, Then>>& answers,
             const QString& refusal);
    void askForFiles(const QString& title, const QString& filters, const FilesChosen& chosen);
    void askForModels(const QString& title, const FilesChosen& chosen);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void write(const std::shared_ptr<OpenDocument>& open, const Path& file, const Then& then);
    void writeExported(const std::shared_ptr<const GameExport>& made);
    /// Returns whether the document can be saved now. If not, `again` is called once it can.
    bool isReadyToSave(const OpenDocument& open, const Then& again);
    void remember(OpenDocument& open) const;
    void recover(const std::shared_ptr<RecoverySlot>& slot);
    void askAboutConflict(const std::shared_ptr<OpenDocument>& open, const std::string& onDisk, const Then& then);

    DocumentManager& documents_;
    QWidget* window_;
    Manner manner_;
    Autosaver autosaver_{documents_};
};

} // namespace glacis
