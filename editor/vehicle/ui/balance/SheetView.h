#pragma once

#include "editor/vehicle/balance/Analysis.h"
#include "editor/widgets/Recomputed.h"

#include <QScrollArea>

namespace glacis {

/// Shows the answer to an inquiry, which it works out in the background, and exports it.
class SheetView : public QScrollArea {
public:
    using Answer = Result<Sheet> (*)(const Inquiry&, const Progress&);

    SheetView();

    /// An inquiry that could not be made is shown as its failure.
    void ask(Answer answer, const Result<Inquiry>& inquiry);
    /// Lets go of the vehicles.
    void clear();
    bool isPending() const { return sheet_.isPending(); }

    /// With buttons for a PNG and a CSV file.
    QLayout* makeExportButtons();

private:
    class Canvas;
    enum class Format : std::uint8_t { Png, Csv };

    const Sheet* sheet() const;
    void refresh();
    void askToExport(Format format);
    Bytes exported(const Sheet& shown, Format format) const;

    Recomputed<std::pair<Answer, Inquiry>, Sheet> sheet_;
    QString failure_;
    Canvas* canvas_;
    QList<QWidget*> exportButtons_;
};

} // namespace glacis
