#pragma once

#include "editor/core/RecoverySlot.h"
#include "editor/workspace/DocumentManager.h"

namespace glacis {

/// Keeps a copy of each document that has unsaved changes, written in the background a few seconds after them.
class Autosaver : public QObject {
public:
    explicit Autosaver(DocumentManager& documents);

    /// Where the copies are kept.
    static Path folder();

    void start();
    /// A document that was recovered from a slot goes on using it.
    void adopt(const std::shared_ptr<OpenDocument>& document, std::shared_ptr<RecoverySlot> slot);

private:
    struct Kept {
        std::weak_ptr<OpenDocument> document;
        std::shared_ptr<RecoverySlot> slot;
        std::uint64_t revision = 0; ///< The document revision that was last copied.
    };

    void keepCopies();
    void dropNeedlessCopies();
    void complain(const Error& error);

    DocumentManager& documents_;
    std::vector<Kept> kept_;
    QTimer timer_;
    JobQueue writing_;
    bool hasComplained_ = false;
};

} // namespace glacis
