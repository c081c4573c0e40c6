#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace glacis {

/// Shows the pages of docs/, which are compiled into the program.
class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* parent);

    /// Opens a link such as "levels.md#heightmaps".
    void showPage(const QString& link);

private:
    void dressPage();

    QListWidget* contents_;
    QTextBrowser* page_;
    QStringList pages_; ///< The file of each row of the contents.
    QString shown_;
};

} // namespace glacis
