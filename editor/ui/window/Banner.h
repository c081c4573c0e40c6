#pragma once

#include "editor/ui/window/FileFlow.h"

#include <QFrame>

#include <set>

namespace glacis {

/// A strip over the viewport that offers to act on a file that has changed. It looks about once a second.
class Banner : public QFrame {
protected:
    explicit Banner(const QString& verb);

    /// With no text it is hidden.
    void say(const QString& text);
    virtual void look() = 0;
    virtual void answer(bool accepts) = 0;

private:
    ElidedLabel* text_;
    QTimer timer_;
};

/// For the model that a vehicle was imported from.
class SourceBanner final : public Banner {
public:
    SourceBanner(Desk& desk, FileFlow& files);

private:
    void look() override;
    void answer(bool accepts) override;
    void refresh();

    Desk& desk_;
    FileFlow& files_;
    JobQueue comparisons_;
};

/// For the file of the document in front.
class DiskBanner final : public Banner {
public:
    DiskBanner(Desk& desk, FileFlow& files, DocumentKind kind);

private:
    void look() override;
    void answer(bool accepts) override;

    Desk& desk_;
    FileFlow& files_;
    DocumentKind kind_;
    std::optional<std::string> change_;
    std::set<std::string> ignored_;
};

} // namespace glacis
