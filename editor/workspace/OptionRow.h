#pragma once

#include "editor/widgets/Choices.h"
#include "editor/widgets/NumberField.h"
#include "editor/workspace/Workspace.h"

#include <QFrame>

class QHBoxLayout;

namespace glacis {

/// A row of captioned controls, each shown only while it applies. A control bound to a setting edits it in place.
class OptionRow : public QFrame {
protected:
    using Condition = std::function<bool()>;

    /// No control is shown unless that workspace is active.
    explicit OptionRow(Workspace& workspace);

    /// The row takes the available width, so that a long row pushes nothing off its toolbar.
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {100, QFrame::minimumSizeHint().height()}; }

    void addOption(const QString& caption, QWidget* field, const Condition& applies,
                   const std::function<void()>& refresh = {});
    /// The fields show the settings times `shownPerUnit`.
    void addNumbers(const QString& caption, const NumberFormat& format, const std::vector<double*>& settings,
                    const Condition& applies, double shownPerUnit = 1);
    void addFlag(const QString& text, bool& setting, const Condition& applies);
    void addButtons(const QList<QAction*>& actions, const Condition& applies);

    template <typename Value>
    void addChoice(const QString& caption, Value& setting, const Condition& applies,
                   const typename Choice<Value>::Entries& entries) {
        auto* choice = new Choice<Value>([this, &setting](const Value& chosen) {
            setting = chosen;
            documents_.invalidate();
        });
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        addOption(caption, choice, applies, [choice, &setting, entries] { choice->offer(entries, setting); });
    }
    template <typename Enum>
    void addEnum(const QString& caption, Enum& setting, const Condition& applies) {
        addChoice(caption, setting, applies, entriesOfEnum<Enum>());
    }

private:
    DocumentManager& documents_;
    Workspace& owner_;
    QHBoxLayout* row_;
};

} // namespace glacis
