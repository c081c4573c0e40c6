#include "tests/support/Cli.h"

#include <QProcess>
#include <QRegularExpression>

namespace glacis::test {

class NetCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aServerAndItsPeerEndWithOneHash() {
        const Scratch scratch;
        const Scratch elsewhere;
        cliJson(scratch, "level new a.glevel --chunks 4x4");
        cliJson(scratch, "level add a.glevel unit --name A --vehicle panzer-iv-h --at 128,230");
        elsewhere.write("orders.gtrial",
                        R"({"kind": "trial", "format_version": 1, "level": "valley", "duration_s": 2, "units": [
            {"name": "A", "vehicle": "panzer-iv-h", "at": [0, 0], "orders": [{"throttle": 1}, {"t": 1, "fire": "75 mm PzGr 39"}]}]})");
        QProcess server;
        server.setWorkingDirectory((scratch / "").c_str());
        server.start(programPath("glacis-cli").c_str(),
                     QString("serve a.glevel --port 0 --players 1 --duration 2 --json").split(' '));
        server.setReadChannel(QProcess::StandardError);
        QVERIFY(server.waitForReadyRead());
        const QRegularExpressionMatch said =
            QRegularExpression(R"(on (127\.0\.0\.1:\d+)\. Join code: (\w{8}))").match(server.readLine());
        QVERIFY(said.hasMatch());

        const CliRun refused = runCli(elsewhere, "join " + said.captured(1) + " --unit A --code WRONG");
        QVERIFY2(refused.status == 2 && refused.err.contains("join code is wrong"), qPrintable(refused.err));
        const Json peer =
            cliJson(elsewhere, "join " + said.captured(1) + " --unit A --orders orders.gtrial --save m.gtrial --code " +
                                   said.captured(2));
        QVERIFY(server.waitForFinished());
        QCOMPARE(Json::parse(server.readAllStandardOutput().toStdString()).at("state_hash").dump(),
                 peer.at("state_hash").dump());
        QVERIFY(peer.at("shots") == 1);
        QCOMPARE(cliJson(elsewhere, "run m.gtrial").at("state_hash").dump(), peer.at("state_hash").dump());
    }
};

GLACIS_TEST(NetCliTest);

} // namespace glacis::test

#include "NetCliTest.moc"
