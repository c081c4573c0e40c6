#pragma once

#include "editor/widgets/Labels.h"
#include "editor/workspace/FileFlow.h"

#include <QFrame>

#include <set>

namespace glacis {

/// A strip over the viewport that offers to act on a file that has changed. It polls about once a second.
class Banner : public QFrame {
protected:
    explicit Banner(const QString& verb);

    /// Shows the banner with this text, or hides it if the text is empty.
    void say(const QString& text);
    virtual void look() = 0;
    virtual void answer(bool accepts) = 0;

private:
    ElidedLabel* text_;
    QTimer timer_;
};

/// The banner shown when the active document's file changes on disk.
class DiskBanner final : public Banner {
public:
    explicit DiskBanner(Workspace& workspace);

private:
    void look() override;
    void answer(bool accepts) override;

    Workspace& workspace_;
    std::optional<std::string> change_;
    std::set<std::string> ignored_;
};

} // namespace glacis
