#include "editor/level/ui/OpenLevel.h"

#include "editor/level/ui/LevelPreferences.h"
#include "sim/format/level/LevelFile.h"

namespace glacis {

OpenLevel::OpenLevel(Workspace& owner, LevelSession opened, SavedChunks saved, LevelToolSettings& tools)
    : OpenDocument(owner), session(std::move(opened)), input(session, tools),
      saved_(std::make_shared<SavedChunks>(std::move(saved))) {
    framedCamera_ = session.view.camera;
}

OpenDocument::Saving OpenLevel::savingTo(const Path& file) {
    const Level level = session.level();
    return {[level, file, saved = saved_] { return saveLevel(level, file, *saved); },
            [=, this] { session.document.noteSaved(level, file); }};
}

std::function<Result<>()> OpenLevel::copyingTo(const Path& file) {
    return [level = session.level(), file, copied = copied_] { return saveLevel(level, file, *copied); };
}

void OpenLevel::remember() const {
    settings::rememberFile(session.document.file(), session.view.camera);
    settings::rememberView(session.document.file(), session.view);
}

void OpenLevel::restoreView() {
    settings::restoreCamera(session.document.file(), session.view.camera);
    settings::restoreView(session.document.file(), session.view);
}

} // namespace glacis
