#include "editor/import/ModelReader.h"
#include "editor/import/heights/Heightmap.h"
#include "editor/import/map/MapFeatures.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/FileFlow.h"

#include <QFileDialog>

namespace glacis {

FileFlow::FileFlow(DocumentManager& documents, QWidget* window, Manner manner)
    : documents_(documents), window_(window), manner_(manner) {
    if (manner == Manner::Attended) {
        autosaver_.start();
    }
}

void FileFlow::report(const QString& headline, const Error& error) {
    if (manner_ == Manner::Attended) {
        showFailure(window_, headline, error);
    }
    Q_EMIT failed(qt(error.message));
}

void FileFlow::open(const std::vector<Path>& files) {
    std::vector<Path> others;
    for (const Path& file : files) {
        if (Workspace* workspace = documents_.workspaceFor(file); workspace == nullptr) {
            others.push_back(file);
        } else if (!bringUp(resolvedPath(file))) {
            workspace->open(file);
        }
    }
    std::for_each(documents_.workspaces.rbegin(), documents_.workspaces.rend(),
                  [&](Workspace* each) { each->import(others); });
}

void FileFlow::receive(const std::vector<Path>& files) {
    std::vector<Path> known;
    std::ranges::transform(files, std::back_inserter(known), resolvedPath);
    if (std::ranges::none_of(documents_.workspaces,
                             [&](Workspace* each) { return each->update(known.front(), known); })) {
        open({known.front()});
    }
}

bool FileFlow::bringUp(const Path& file) {
    const std::shared_ptr<OpenDocument> tab = documents_.tabOf(file);
    if (tab) {
        documents_.bringToFront(tab);
    }
    return tab != nullptr;
}

void FileFlow::noteOpened(OpenDocument& opened, const std::string& fingerprint) const {
    opened.disk->expect(opened.history().file(), fingerprint);
    if (manner_ == Manner::Attended) {
        opened.restoreView();
    }
    remember(opened);
}

void FileFlow::askForFiles(const QString& title, const QString& filters, const FilesChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(window_, title, filters + ";;All files (*)");
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [chosen](const QStringList& names) {
        std::vector<Path> files;
        std::ranges::transform(names, std::back_inserter(files), pathOf);
        setLastFolder(files.front().parent_path());
        chosen(files);
    });
    dialog->open();
}

void FileFlow::askForModels(const QString& title, const FilesChosen& chosen) {
    askForFiles(title, qt(fmt::format("Models (*{})", fmt::join(modelExtensions, " *"))), chosen);
}

void FileFlow::askToOpen() {
    std::vector<std::string_view> extensions;
    std::ranges::transform(documents_.workspaces, std::back_inserter(extensions),
                           [](const Workspace* each) { return std::string_view(each->info.extension); });
    extensions.insert(extensions.end(), modelExtensions.begin(), modelExtensions.end());
    extensions.insert(extensions.end(), heightmapExtensions.begin(), heightmapExtensions.end());
    extensions.insert(extensions.end(), mapExtensions.begin(), mapExtensions.end());
    askForFiles("Open", qt(fmt::format("Glacis files, models, heightmaps and maps (*{})", fmt::join(extensions, " *"))),
                [this](const std::vector<Path>& files) { open(files); });
}

} // namespace glacis
