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

    /// If `inquiry` holds an error, the view shows that error.
    void ask(Answer answer, const Result<Inquiry>& inquiry);
    /// Releases the inquiry's vehicles.
    void clear();
    bool isPending() const { return sheet_.isPending(); }

    /// Makes the buttons that export a PNG and a CSV file.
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
