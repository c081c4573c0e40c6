#pragma once

#include "editor/vehicle/ui/import/ImportView.h"
#include "editor/vehicle/ui/import/PackGallery.h"
#include "editor/widgets/Choices.h"
#include "editor/widgets/NumberField.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;

namespace glacis {

/// Shows what was made of a model, in colour and beside a human figure, and lets the user correct the axes and scale.
/// One dialog serves every import, since Qt3D does not give back all the memory of a closed view.
class ImportDialog : public QDialog {
public:
    explicit ImportDialog(QWidget* parent);

    void ask(std::shared_ptr<const AnalysedModel> model, std::shared_ptr<ImportPreview> guess, Quality quality);
    const ImportOptions& options() const { return options_; }
    /// Returns the vehicle for the current options, if it is ready. It is available until the dialog has finished.
    std::optional<Vehicle> madeVehicle() const;
    void done(int result) override;

private:
    QWidget* makeControls();
    QFormLayout* makeFields();
    const ImportSettings& shownSettings() const { return preview_->vehicle().source.settings; }
    double growth() const { return options_.scale.value_or(shownSettings().scale) / shownSettings().scale; }
    void setAxes(Axis up, std::optional<Axis> forward);
    void setScale(double scale);
    void rigAgain();
    void refresh();
    void showFindings();

    std::shared_ptr<const AnalysedModel> model_;
    std::shared_ptr<ImportPreview> preview_;
    ImportOptions options_;
    ImportOptions shownOptions_; ///< The options that the preview was made with.
    JobQueue rigging_;
    ImportView* view_ = new ImportView;
    PackGallery* gallery_ = nullptr;
    QLabel* summary_ = wrappingLabel();
    QLabel* size_ = wrappingLabel({}, colours::text);
    QLabel* findingsHeading_ = headingLabel({});
    std::vector<QLabel*> findings_;
    QLabel* doubts_ = wrappingLabel({}, colours::accent);
    QLabel* warnings_ = wrappingLabel();
    Choice<Axis>* up_ = nullptr;
    Choice<Axis>* forward_ = nullptr;
    Choice<double>* unit_ = nullptr;
    NumberField* scale_ = nullptr;
    NumberField* length_ = nullptr;
    QCheckBox* straighten_ = nullptr;
};

} // namespace glacis
