#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/vehicle/ui/balance/SheetView.h"
#include "editor/widgets/NumberField.h"

#include <QDialog>

class QBoxLayout;
class QTabBar;

namespace glacis {

/// A modeless window of balance analyses, which follows the edits made in the main window.
class AnalysisDialog : public QDialog {
public:
    enum class Page : std::uint8_t { Maps, Azimuth, PlateRanges, Flight, KillRates };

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
    Inquiry settings_; ///< Its `matchups` list stays empty.
    /// The second matchup exists if either of these fields is set. An unset field is taken from the first matchup.
    std::weak_ptr<OpenVehicle> otherVehicle_;
    std::optional<Reference<Shell>> otherShell_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace glacis
