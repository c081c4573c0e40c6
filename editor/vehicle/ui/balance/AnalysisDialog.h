#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/vehicle/ui/balance/SheetView.h"
#include "editor/widgets/NumberField.h"

#include <QDialog>

class QBoxLayout;
class QTabBar;

namespace glacis {

/// Answers for balancing, in a window that stays beside the main one and follows its edits.
class AnalysisDialog : public QDialog {
public:
    enum class Page : std::uint8_t { Maps, Azimuth, PlateRanges, Flight };

    AnalysisDialog(VehicleWorkspace& workspace, QWidget* parent);

    void showPage(Page page);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    Page page() const;
    void addOption(QBoxLayout* row, const QString& caption, QWidget* field, const std::vector<Page>& pages,
                   const std::function<void()>& refresher);
    void addNumber(QBoxLayout* row, const QString& caption, const NumberFormat& format, double& value,
                   const std::vector<Page>& pages);
    QLayout* makeMatchups();
    QLayout* makeOptions();
    Result<Inquiry> inquiry() const;
    void refresh();

    VehicleWorkspace& workspace_;
    QTabBar* tabs_;
    SheetView* view_ = new SheetView;
    Inquiry settings_; ///< With no matchups.
    /// The second matchup. It is there if either of these is set, and is otherwise like the first.
    std::weak_ptr<OpenVehicle> otherVehicle_;
    std::optional<Reference<Shell>> otherShell_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace glacis
