#pragma once

#include "editor/scene/ImportPreview.h"
#include "editor/ui/kit/Choices.h"
#include "editor/ui/kit/NumberField.h"

#include <QDialog>

namespace glacis {

/// Shows a model beside a human figure while the user settles its axes and its scale.
/// One dialog serves every import, since Qt3D does not give back all the memory of a closed view.
class ImportDialog : public QDialog {
public:
    explicit ImportDialog(QWidget* parent);

    void ask(const SourceModel& source, std::shared_ptr<ImportPreview> preview, Quality quality);
    const ImportSettings& settings() const { return settings_; }
    void done(int result) override;

private:
    class PreviewView;

    QWidget* makeControls();
    void change(const ImportOptions& options);
    void showFigures();

    std::shared_ptr<ImportPreview> preview_;
    ImportSettings settings_;
    double guessedScale_ = 1;
    PreviewView* view_;
    QLabel* summary_ = wrappingLabel();
    QLabel* size_ = wrappingLabel({}, colours::text);
    QLabel* axisNote_ = wrappingLabel({}, colours::error);
    QLabel* unitNote_ = wrappingLabel();
    QLabel* warnings_ = wrappingLabel({}, colours::accent);
    Choice<Axis>* up_ = nullptr;
    Choice<Axis>* forward_ = nullptr;
    Choice<double>* unit_ = nullptr;
    NumberField* scale_ = nullptr;
    NumberField* length_ = nullptr;
};

} // namespace glacis
