#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QResource>
#include <QSvgRenderer>

namespace glacis {
namespace {

class TintedSvgEngine : public QIconEngine {
public:
    TintedSvgEngine(QByteArray svg, const QColor& colour) : svg_(std::move(svg)), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? QColor(0x59606A) : colour_;
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

    QIconEngine* clone() const override { return new TintedSvgEngine(svg_, colour_); }

private:
    QByteArray svg_;
    QColor colour_;
};

class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) {
            return Qt::LeftButton;
        }
        // The accept button is on the right in every dialog, whatever the desktop.
        if (hint == SH_DialogButtonLayout) {
            return QDialogButtonBox::GnomeLayout;
        }
        return hint == SH_UnderlineShortcut ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

void applyTheme() {
    QApplication::setStyle(new ThemeStyle);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);

    QPalette palette(QColor(0x343A43), QColor(0x23272D));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, toQColor(colours::text));
        palette.setColor(QPalette::Disabled, role, QColor(0x68707B));
    }
    palette.setColor(QPalette::Base, QColor(0x171A1E));
    palette.setColor(QPalette::AlternateBase, QColor(0x272B32));
    palette.setColor(QPalette::Highlight, QColor(0x4A3B1D));
    palette.setColor(QPalette::Link, toQColor(colours::accent));
    palette.setColor(QPalette::PlaceholderText, toQColor(colours::dimText));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString::fromUtf8(QResource(":/theme.qss").uncompressedData()));
    QApplication::setWindowIcon(themeIcon("glacis"));
}

QIcon themeIcon(const QString& name, Rgba colour) {
    return QIcon(new TintedSvgEngine(QResource(":/icons/" + name + ".svg").uncompressedData(), toQColor(colour)));
}

QIcon swatchIcon(Rgba colour) {
    return QIcon(new TintedSvgEngine(
        R"(<svg viewBox="0 0 16 16"><rect x="2" y="2" width="12" height="12" rx="3" fill="currentColor" stroke="#5a626d"/></svg>)",
        toQColor(colour)));
}

QImage toQImage(const Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888)
        .copy();
}

} // namespace glacis
