#pragma once

#include "editor/core/Severity.h"
#include "editor/widgets/Labels.h"

namespace glacis {

/// A list of problems, each with its fix buttons at the right edge.
class FixList : public HintedList {
public:
    /// Returns the title with the number of problems, and an ellipsis while the search is running.
    QString title(bool isSeeking) const;

protected:
    struct Line {
        Severity severity = Severity::Warning;
        std::string message;
        std::vector<std::string> fixes;
    };

    FixList();

    template <typename AnyProblem>
    void list(const std::vector<AnyProblem>& problems) {
        lines_.clear();
        for (const AnyProblem& problem : problems) {
            Line& line = lines_.emplace_back(Line{problem.severity, problem.message});
            std::ranges::transform(problem.fixes, std::back_inserter(line.fixes),
                                   [](const auto& fix) { return fix.label; });
        }
        showLines();
    }

    bool viewportEvent(QEvent* event) override;
    virtual void visit(std::size_t problem) = 0;
    virtual void applyFix(std::size_t problem, std::size_t fix) = 0;

private:
    std::optional<std::size_t> fixAt(std::size_t line, int column) const;
    void showLines();

    std::vector<Line> lines_;
    bool isOnButton_ = false; ///< Whether the pointer was last over a fix button.
};

} // namespace glacis
