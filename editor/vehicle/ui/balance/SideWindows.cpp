#include "editor/vehicle/ui/balance/SideWindows.h"

namespace glacis {

template <typename Definition>
ActionSpec SideWindows::editorAction(const QString& key, const QString& text) {
    const auto open = [this] {
        Editor<Definition>& editor = std::get<Editor<Definition>>(editors_);
        if (!editor) {
            editor = std::make_unique<DefinitionEditor<Definition>>(workspace_, parent_);
        }
        editor->show();
        editor->raise();
        editor->activateWindow();
    };
    return {
        .menu = Menu::Balance, .key = key, .text = text, .run = open, .startsGroup = std::is_same_v<Definition, Shell>};
}

std::vector<ActionSpec> SideWindows::actions() {
    using Page = AnalysisDialog::Page;
    std::vector<ActionSpec> rows;
    for (const auto& [page, key, text] : {std::tuple(Page::Maps, "compare", "Compare side by side…"),
                                          {Page::Azimuth, "by-azimuth", "Share penetrable by azimuth…"},
                                          {Page::PlateRanges, "plate-ranges", "Range for each plate and shell…"},
                                          {Page::KillRates, "kill-rates", "Kill rates by range…"},
                                          {Page::Flight, "flight", "Charts of flight…"}}) {
        const auto open = [this, shown = page] {
            if (!analysis_) {
                analysis_ = std::make_unique<AnalysisDialog>(workspace_, parent_);
            }
            analysis_->showPage(shown);
        };
        rows.push_back({.menu = Menu::Balance, .key = key, .text = text, .run = open, .enabled = [this, shown = page] {
                            return shown == Page::Flight || workspace_.session() != nullptr;
                        }});
    }
    rows.insert(rows.end(), {editorAction<Shell>("shells", "Shells…"), editorAction<Rules>("rules", "Rules…"),
                             editorAction<Material>("materials", "Materials…")});
    return rows;
}

void SideWindows::settle(const std::function<void()>& then) {
    std::function<void()> rest = then;
    const auto putFirst = [&rest](const auto& editor) {
        if (editor) {
            rest = [own = editor.get(), next = rest] { own->settle(next); };
        }
    };
    std::apply([&](const auto&... editor) { (putFirst(editor), ...); }, editors_);
    rest();
}

} // namespace glacis
