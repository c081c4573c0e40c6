#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/panels/FiringFields.h"

#include <QScrollArea>

class QVBoxLayout;

namespace glacis {

/// The shot card's half in the panel: the verdict, the cross-section, and a row for each layer.
class ShotCard : public QScrollArea {
public:
    explicit ShotCard(Desk& desk);

private:
    class Section;
    class LayerRow;

    void refresh();
    void showShot(const SolvedShot& shot);
    void showLayers(const SolvedShot& shot);

    Desk& desk_;
    QLabel* hint_;
    QWidget* card_;
    QLabel* outcome_;
    QLabel* odds_;
    QLabel* verdict_;
    QLabel* leak_;
    Section* section_;
    QVBoxLayout* layers_;
    std::vector<LayerRow*> rows_;
    FiringFields* firing_;
};

} // namespace glacis
