#include "editor/vehicle/ui/balance/SheetView.h"

#include "editor/export/Outputs.h"
#include "editor/widgets/Choices.h"
#include "editor/widgets/Prompts.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QPainter>
#include <QPushButton>

namespace glacis {
namespace {

void paintSheet(QPainter& painter, const Sheet& sheet, const QSize& size) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintOverlay(painter, sheet.draw({size.width(), size.height()}), size);
}

} // namespace

class SheetView::Canvas : public QWidget {
public:
    explicit Canvas(const SheetView& view) : view_(view) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), toQColor(colours::paper));
        if (const Sheet* sheet = view_.sheet()) {
            painter.setOpacity(view_.isPending() ? 0.55 : 1);
            paintSheet(painter, *sheet, size());
        } else {
            painter.setPen(toQColor(view_.failure_.isEmpty() ? colours::dimText : colours::error));
            painter.drawText(rect().adjusted(24, 0, -24, 0), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                             view_.failure_.isEmpty() ? "Working it out…" : view_.failure_);
        }
    }

private:
    const SheetView& view_;
};

SheetView::SheetView() : sheet_(std::chrono::milliseconds(20), [this] { refresh(); }), canvas_(new Canvas(*this)) {
    setWidget(canvas_);
    setWidgetResizable(true);
}

const Sheet* SheetView::sheet() const {
    const std::optional<Result<Sheet>>& latest = sheet_.latest();
    return latest && *latest ? &**latest : nullptr;
}

void SheetView::ask(Answer answer, const Result<Inquiry>& inquiry) {
    failure_ = inquiry ? QString() : qt(inquiry.error().message);
    if (inquiry) {
        sheet_.want({answer, *inquiry},
                    [answer, asked = *inquiry](Progress& progress) { return answer(asked, progress); });
    } else {
        sheet_.clear();
    }
    refresh();
}

void SheetView::clear() {
    sheet_.clear();
    refresh();
}

void SheetView::refresh() {
    if (const std::optional<Result<Sheet>>& latest = sheet_.latest(); latest && !*latest) {
        failure_ = qt(latest->error().message);
    }
    const glm::ivec2 leastPx = sheet() != nullptr ? sheet()->leastSizePx : Vec2(0);
    canvas_->setMinimumSize(leastPx.x, leastPx.y);
    canvas_->update();
    for (QWidget* button : exportButtons_) {
        button->setEnabled(sheet() != nullptr && !isPending());
    }
}

QLayout* SheetView::makeExportButtons() {
    auto* row = new QHBoxLayout;
    for (const Format format : {Format::Png, Format::Csv}) {
        auto* button = new QPushButton(format == Format::Png ? "Export PNG…" : "Export CSV…");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, format] { askToExport(format); });
        row->addWidget(exportButtons_.emplace_back(button));
    }
    return row;
}

Bytes SheetView::exported(const Sheet& shown, Format format) const {
    if (format == Format::Csv) {
        return shown.csv;
    }
    QImage image(canvas_->size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(toQColor(colours::paper));
    QPainter painter(&image);
    painter.setFont(font());
    paintSheet(painter, shown, canvas_->size());
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return markedPng(png.data().toStdString(), OutputKind::Chart);
}

void SheetView::askToExport(Format format) {
    if (sheet() == nullptr) {
        return;
    }
    const QString suffix = format == Format::Png ? "png" : "csv";
    askToSave(window(), "Export", lastFolder() / ("analysis." + suffix.toStdString()),
              [this, format, shown = *sheet()](const Path& file) {
                  if (const Result<> written =
                          withContext(file.string(), writeFileAtomically(file, exported(shown, format)));
                      !written) {
                      showFailure(window(), "It was not exported.", written.error());
                  }
              });
}

} // namespace glacis
