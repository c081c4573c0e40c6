#pragma once

#include "editor/ui/desk/Desk.h"

#include <QWidget>

class QHBoxLayout;

namespace glacis {

/// The options of the current tool, in a row.
class ToolOptions : public QWidget {
public:
    /// The suspension tool has a button for each of the actions.
    ToolOptions(Desk& desk, const QList<QAction*>& suspensionActions);

private:
    using Condition = std::function<bool(const ToolSettings&)>;

    void addOption(const QString& caption, QWidget* field, const Condition& applies,
                   const std::function<void(const Workbench&)>& refresh);
    template <typename Enum>
    void addChoice(const QString& caption, Enum& setting, const Condition& applies);
    void addMirroring(Mirroring& setting, const Condition& applies);
    void addBoxOptions();
    void addMarkOptions();
    void addFireOptions();

    Desk& desk_;
    QHBoxLayout* row_;
};

} // namespace glacis
