#pragma once

#include "editor/play/ui/PlayWorkspace.h"
#include "editor/shell/MainWindow.h"
#include "tests/support/Testing.h"

#include <QApplication>

class QTreeWidget;

namespace glacis::test {

/// Works the real window as a person would: xdotool moves the display's pointer and presses its keys, and what is
/// checked is read off the widgets and the screen. A step that cannot be done throws.
class User {
public:
    User();

    MainWindow& window() { return *window_; }
    VehicleWorkspace& vehicles() { return dynamic_cast<VehicleWorkspace&>(*window_->documents().workspaces.at(0)); }
    LevelWorkspace& levels() { return dynamic_cast<LevelWorkspace&>(*window_->documents().workspaces.at(1)); }
    PlayWorkspace& play() { return dynamic_cast<PlayWorkspace&>(*window_->documents().workspaces.at(2)); }
    VehicleSession& session() { return *vehicles().session(); }

    /// The first visible widget of a type that passes a test, once there is one.
    template <typename Widget>
    Widget* find(const std::function<bool(Widget&)>& test) {
        Widget* found = nullptr;
        waitUntil(Widget::staticMetaObject.className(), [&] {
            for (QWidget* widget : QApplication::allWidgets()) {
                if (auto* typed = dynamic_cast<Widget*>(widget);
                    typed != nullptr && typed->isVisible() && test(*typed)) {
                    found = typed;
                }
            }
            return found != nullptr;
        });
        return found;
    }
    template <typename Widget = QWidget>
    Widget* named(const QString& name) {
        return find<Widget>([&](Widget& widget) { return widget.objectName() == name; });
    }
    QWidget* button(const QString& text);
    bool sees(const QString& text);

    QPoint centreOf(const QWidget* widget) const;
    QPoint pixelOf(const Vec3& point);
    QPoint rowOf(const QString& list, const QString& text);

    void moveTo(const QPoint& point);
    void click(const QPoint& point);
    void clickButton(const QString& text) { click(centreOf(button(text))); }
    void clickTab(const QString& text);
    void chooseFromMenu(const QString& text);
    void openMenu(const QString& title);
    /// The first that a problem offers under that name.
    void clickFix(const QString& fix);
    void drag(const QPoint& from, const QPoint& to, int mouseButton = 1);
    void press(const QString& keys);
    /// Types the text, and then Return.
    void enter(const QString& text);
    /// Runs xdotool with these arguments, and lets the window answer.
    void send(const QStringList& arguments);
    /// Sends the events that a file manager's drop would.
    void drop(const Path& file);

    QImage screen();
    /// The mean colour of a few pixels of the screen.
    QColor colourAt(const QPoint& point);

    void settle();
    static void waitUntil(const QString& what, const std::function<bool()>& condition);

private:
    std::unique_ptr<MainWindow> window_;
};

} // namespace glacis::test
