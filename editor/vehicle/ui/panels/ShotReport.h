#pragma once

#include "editor/vehicle/ui/panels/ReplayView.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace glacis {

/// The panel that reports a shot: the verdict, the cross-section, and a row for each layer.
class ShotReport : public QScrollArea {
protected:
    /// `button` goes beside the outcome, and `fields` above the cross-section. Either may be null.
    ShotReport(QWidget* button, QWidget* fields);

    void showHint(const QString& hint);
    /// `more` follows the verdict.
    void showShot(const SolvedShot& shot, const std::string& more = {});
    void showFault(const Error& error);
    ReplayView& replay() const { return *replay_; }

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
    ReplayView* replay_ = new ReplayView;
    QLabel* story_;
    Section* section_;
    QVBoxLayout* layers_;
    std::vector<LayerRow*> rows_;
};

} // namespace glacis
