#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace glacis::test {

class IncludesTest : public QObject {
    Q_OBJECT

    static bool hasDisplay(const QString& path) {
        static const QRegularExpression folders("^(editor/(render/qt3d|widgets|workspace|shell|\\w+/ui)|app/window)/");
        return folders.match(path).hasMatch();
    }

    static QString objectionToLibrary(const QString& file, const QString& included) {
        static const QRegularExpression linuxOnly("^(sys/|(unistd|fcntl|malloc|poll|spawn|dlfcn|link)\\.h|csignal)");
        if ((included.startsWith("gdal") || included.startsWith("ogr_")) && !file.startsWith("editor/import/gdal/")) {
            return "includes GDAL outside editor/import/gdal";
        }
        if (included.startsWith("Qt3D") && !file.startsWith("editor/render/qt3d/")) {
            return "includes Qt3D outside editor/render/qt3d";
        }
        if (linuxOnly.match(included).hasMatch() && !file.startsWith("sim/platform/")) {
            return "calls Linux outside sim/platform";
        }
        return !hasDisplay(file) && (included.startsWith('Q') || hasDisplay(included)) ? "must work without Qt" : "";
    }

    /// Why the file may not include that, or nothing.
    static QString objection(const QString& file, const QString& included) {
        static const QStringList order{
            "sim/core",      "sim/platform",   "sim/model",        "sim/format",     "sim/ballistics", "sim/world",
            "sim/battle",    "sim/net",        "sim/api",          "editor/core",    "editor/import",  "editor/export",
            "editor/render", "editor/widgets", "editor/workspace", "editor/vehicle", "editor/level",   "editor/play",
            "editor/shell",  "app/cli",        "app/geo",          "app/window"};
        const QString folder = file.section('/', 0, 1);
        const QString target = included.section('/', 0, 1);
        if (!order.contains(folder)) {
            return "is in a folder with no place in the order";
        }
        if (included.contains("..") || included.startsWith("tests/") || order.indexOf(target) > order.indexOf(folder)) {
            return "includes against the order";
        }
        if (folder == "editor/level" && target == "editor/vehicle" && !included.startsWith("editor/vehicle/samples/") &&
            !included.endsWith("/OpenVehicles.h")) {
            return "reaches into the vehicle workspace";
        }
        if ((folder == "editor/shell" || folder == "app/window") && !file.endsWith("/Workspaces.cpp") &&
            QStringList{"editor/vehicle", "editor/level", "editor/play"}.contains(target)) {
            return "knows a workspace by its type";
        }
        if (included.startsWith("editor/render/qt3d/") && folder != target && !included.endsWith("/SceneWindow.h") &&
            !included.endsWith("/OverlayPainter.h")) {
            return "reaches into the renderer";
        }
        return objectionToLibrary(file, included);
    }

private Q_SLOTS:
    void theRuleCatchesEachKindOfFault() {
        QCOMPARE(objection("editor/vehicle/A.h", "sim/model/Vehicle.h"), "");
        for (const auto& [file, included] : {std::pair("sim/model/A.h", "sim/format/Json.h"),
                                             {"sim/battle/A.h", "editor/core/Job.h"},
                                             {"sim/core/A.h", "QString"},
                                             {"sim/format/A.cpp", "unistd.h"},
                                             {"editor/level/roads/A.h", "editor/widgets/Theme.h"},
                                             {"editor/level/ui/A.h", "Qt3DCore/QEntity"},
                                             {"editor/level/ui/A.h", "editor/vehicle/ui/VehicleWorkspace.h"},
                                             {"editor/vehicle/A.h", "editor/level/LevelTool.h"},
                                             {"editor/shell/A.h", "editor/play/Pilot.h"},
                                             {"app/cli/A.h", "editor/vehicle/ui/OpenVehicle.h"},
                                             {"editor/widgets/A.h", "editor/render/qt3d/Qt3dHelpers.h"},
                                             {"editor/new/A.h", "vector"}}) {
            QVERIFY2(!objection(file, included).isEmpty(), included);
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
                    if (const QString why = objection(file, match.captured(1)); !why.isEmpty()) {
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
