#include "editor/core/Job.h"
#include "sim/platform/ChildProcess.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ChildProcessTest : public QObject {
    Q_OBJECT

    static Result<Bytes> runScript(const std::string& script, const ChildLimits& limits = {},
                                   const Progress& progress = {}) {
        return runChild("/bin/sh", {"-c", script}, limits, progress);
    }

private Q_SLOTS:
    void theReplyIsApartFromWhatTheChildPrints() {
        QCOMPARE(runScript("echo noise; printf reply >&3").value(), "reply");
    }

    void aCrashIsAFailure() {
        QCOMPARE(failureOf(runScript("ulimit -c 0; printf half >&3; kill -SEGV $$")), "crashed (segmentation fault)");
        QCOMPARE(failureOf(runScript("exit 3")), "crashed (exit status 3)");
        VERIFY_CONTAINS(failureOf(runChild("/nowhere/program", {}, {}, {})), "could not be started");
    }

    void theLimitsEndIt() {
        QCOMPARE(failureOf(runScript("exec sleep 500", {.time = std::chrono::milliseconds(50)})),
                 "took longer than the limit of 0.05 s");
        QCOMPARE(failureOf(runScript("x=xxxxxxxx; for i in $(seq 24); do x=$x$x; done; while :; do :; done",
                                     {.memoryBytes = 32U << 20U})),
                 "needed more than the limit of 32 MiB of memory");
    }

    void cancelEndsIt() {
        Result<Bytes> result;
        {
            const Job job([&](const Progress& progress) { result = runScript("exec sleep 500", {}, progress); });
        }
        QCOMPARE(failureOf(result), "was cancelled");
    }
};

GLACIS_TEST(ChildProcessTest);

} // namespace glacis::test

#include "ChildProcessTest.moc"
