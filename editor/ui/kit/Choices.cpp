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

Choice<Axis>::Entries axisEntries(std::optional<Axis> taken) {
    Choice<Axis>::Entries entries;
    for (const Axis axis : allOf<Axis>()) {
        if (!taken || !areParallel(axis, *taken)) {
            entries.emplace_back(axis, qt(nameOf(axis)).toUpper());
        }
    }
    return entries;
}

} // namespace glacis
