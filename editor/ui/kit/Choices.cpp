#include "editor/ui/kit/Choices.h"
#include <QAbstractButton>

namespace glacis {

void showFailure(QWidget* parent, const QString& headline, const Error& error) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Glacis", {}, QMessageBox::Ok, parent);
    box->setIconPixmap(themeIcon("exclamation-octagon-fill", colours::error).pixmap(32));
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + qt(error.message));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void askAboutChanges(QWidget* parent, const QString& name, const std::function<void()>& save,
                     const std::function<void()>& discard) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Unsaved changes", {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(QString("Save the changes to \"%1\" before closing it?").arg(name));
    box->button(QMessageBox::Discard)->setText("Don't save");
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QDialog::finished, parent, [save, discard](int answer) {
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    box->open();
}

void askToSave(QWidget* parent, const QString& title, const Path& suggested,
               const std::function<void(const Path&)>& chosen) {
    const QString suffix = pathText(suggested.extension()).mid(1);
    auto* dialog = new QFileDialog(parent, title, pathText(suggested.parent_path()),
                                   QString("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(pathText(suggested.filename()));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen](const QString& file) { chosen(pathOf(file)); });
    dialog->open();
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
