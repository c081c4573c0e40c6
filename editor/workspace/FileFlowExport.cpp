#include "editor/export/GameExport.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/FileFlow.h"

namespace glacis {

void FileFlow::writeExported(const std::shared_ptr<const GameExport>& made) {
    const auto done = [this, made](const Result<>& written) {
        if (!written) {
            report("It was not exported.", written.error());
            return;
        }
        Q_EMIT documents_.said(
            qt(fmt::format("Wrote {}, and {} beside it. {}", asUtf8(made->files.front().first.string()),
                           counted(made->files.size() - 1, "file"), fmt::join(made->warnings, ". "))),
            !made->warnings.empty());
    };
    documents_.jobs.run<void>(
        "Writing the export", [made](Progress&) { return writeExport(*made, Replace::Any); }, done,
        JobQueue::Cancel::NotAllowed);
}

void FileFlow::askToExport() {
    documents_.front()->pointer().cancel();
    const Workspace::Exporter make = documents_.front()->workspace.exporter();
    const auto write = [this, make](const Path& file) {
        using Made = std::pair<std::shared_ptr<const GameExport>, std::vector<Path>>;
        const auto work = [=](Progress& progress) -> Result<Made> {
            GLACIS_TRY(GameExport made, make(file, progress));
            std::vector<Path> others = othersFilesIn(made);
            // The file dialog has already confirmed overwriting this file.
            std::erase(others, file);
            return Made{std::make_shared<const GameExport>(std::move(made)), std::move(others)};
        };
        documents_.jobs.run<Made>("Exporting", work, [this](const Result<Made>& made) {
            if (!made) {
                report("It was not exported.", made.error());
            } else if (made->second.empty()) {
                writeExported(made->first);
            } else {
                QString text = "The export would replace files that Glacis did not write:\n";
                std::ranges::for_each(made->second, [&](const Path& other) { text += '\n' + pathText(other); });
                ask("Replace other files", text,
                    {{"Choose another name…", [this] { askToExport(); }},
                     {"Replace them", [this, files = made->first] { writeExported(files); }}},
                    "Cancel");
            }
        });
    };
    const History& document = documents_.front()->history();
    const Path stem = document.file().empty() ? lastFolder() / pathOf(qt(document.name()).replace('/', '-'))
                                              : Path(document.file()).replace_extension();
    askToSave(window_, "Export for a game", Path(stem) += fmt::format("-game{}", exportExtension), write);
}

} // namespace glacis
