#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace glacis::test {

class IncludesTest : public QObject {
    Q_OBJECT

    /// Why the folder may not include that, or nothing.
    static QString objection(const QString& folder, const QString& included) {
        static const QStringList order{
            "sim/core",        "sim/model",     "sim/format",    "sim/ballistics", "sim/world",      "sim/api",
            "editor/jobs",     "editor/import", "editor/export", "editor/edits",   "editor/samples", "editor/checks",
            "editor/document", "editor/view",   "editor/tools",  "editor/play",    "editor/scene",   "editor/render",
            "editor/ui",       "app/cli",       "app/geo",       "app/window"};
        const QString target = included.section('/', 0, 1);
        if (!order.contains(folder)) {
            return "is in a folder with no place in the order";
        }
        if (included.startsWith("gdal") || included.startsWith("ogr_")) {
            return folder == "editor/import" ? "" : "includes GDAL outside editor/import";
        }
        if (included.startsWith("Qt3D")) {
            return folder == "editor/render" ? "" : "includes Qt3D outside editor/render";
        }
        const bool hasDisplay = folder == "editor/render" || folder == "editor/ui" || folder == "app/window";
        if (!hasDisplay && (included.startsWith('Q') || target == "editor/render" || target == "editor/ui")) {
            return "must work without Qt";
        }
        if (included.contains("..") || included.startsWith("tests/") || order.indexOf(target) > order.indexOf(folder)) {
            return "includes against the order";
        }
        if (target == "editor/render" && folder != target && !included.endsWith("/SceneWindow.h") &&
            !included.endsWith("/OverlayPainter.h")) {
            return "reaches into the renderer";
        }
        return {};
    }

private Q_SLOTS:
    void theRuleCatchesEachKindOfFault() {
        QVERIFY(objection("editor/tools", "sim/model/Vehicle.h").isEmpty());
        for (const auto& [folder, included] : {std::pair("sim/model", "sim/format/Json.h"),
                                               {"sim/ballistics", "editor/jobs/Job.h"},
                                               {"sim/core", "QString"},
                                               {"editor/ui", "Qt3DCore/QEntity"},
                                               {"app/cli", "editor/ui/kit/Theme.h"},
                                               {"editor/ui", "editor/render/Qt3dHelpers.h"},
                                               {"editor/new", "vector"}}) {
            QVERIFY2(!objection(folder, included).isEmpty(), included);
        }
    }

    void includesPointOneWay() {
        const QRegularExpression include("^ *# *include *[\"<]([^\">]+)", QRegularExpression::MultilineOption);
        QStringList faults;
        int seen = 0;
        for (const char* top : {"sim", "editor", "app"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / top)) {
                const QString file = QString::fromStdString(entry.path().lexically_relative(sourceFolder()).string());
                if (!file.endsWith(".h") && !file.endsWith(".cpp")) {
                    continue;
                }
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromStdString(contentOf(entry.path())))) {
                    ++seen;
                    if (const QString why = objection(file.section('/', 0, 1), match.captured(1)); !why.isEmpty()) {
                        faults.append(QString("%1 %2: %3").arg(file, why, match.captured(1)));
                    }
                }
            }
        }
        QVERIFY(seen > 100);
        QCOMPARE(faults.join('\n'), "");
    }
};

GLACIS_TEST(IncludesTest);

} // namespace glacis::test

#include "IncludesTest.moc"
