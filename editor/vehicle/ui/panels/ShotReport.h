#pragma once

#include "editor/vehicle/VehicleSession.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace glacis {

/// The shot card's half in the panel: the verdict, the cross-section, and a row for each layer.
class ShotReport : public QScrollArea {
protected:
    /// Either may be null. One stands beside the outcome, and the other over the cross-section.
    ShotReport(QWidget* button, QWidget* fields);

    void showHint(const QString& hint);
    /// `more` follows the verdict.
    void showShot(const SolvedShot& shot, const std::string& more = {});
    void showFault(const Error& error);

private:
    class Section;
    class LayerRow;

    void showLayers(const SolvedShot& shot);

    QLabel* hint_;
    QWidget* card_;
    QLabel* outcome_;
    QLabel* odds_;
    QLabel* verdict_;
    QLabel* leak_;
    Section* section_;
    QVBoxLayout* layers_;
    std::vector<LayerRow*> rows_;
};

} // namespace glacis
