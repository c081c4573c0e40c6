#include "editor/ui/kit/Choices.h"

namespace glacis {

void showFailure(QWidget* parent, const QString& headline, const Error& error) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Glacis", {}, QMessageBox::Ok, parent);
    box->setIconPixmap(themeIcon("exclamation-octagon-fill", colours::error).pixmap(32));
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + qt(error.message));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace glacis
