#include "editor/import/RayFile.h"
#include "editor/import/TextFile.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class RayFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySpellingReadsTheSame() {
        const std::vector<Ray> expected{{{0.5, 1, 20}, {0, 0, -1}}, {{-3, 1.25, 0}, {1, 0, 0}}};
        for (const Bytes& text :
             {Bytes("x,y,z,dx,dy,dz\n0.5,1,20,0,0,-1\n-3,1.25,0,1e200,0,0"),
              Bytes("\xEF\xBB\xBFX; Y; Z; DX; DY; DZ\r\n0,5;1;20;0;0;-7\r\n;;;;;\r\n\r\n-3;1,25;0;2;0;0\r\n"),
              Bytes("Frontal test, v2,,,,\n\n\"x\",\"y\",\"z\",\"dx\",\"dy\",\"dz\",\n\"0,5\",1,20,0,0,-1,\n# "
                    "side\n-3,\"1,25\",0,1,0,0,\n"),
              Bytes("sep=;\nname;dz;dy;dx;z;y;x\n\"a;\nb\";-1;0;0;20;1;0.5\nc;0;0;1;0;1.25;-3\n"),
              Bytes("x (m),y (m),z (m),dx,dy,dz\n0.5,1,20,0,0,-1\n-3,1.25,0,1,0,0\n"),
              Bytes("# x y z dx dy dz\n0.5 1 20 0 0 -1\n-3 1.25 0 1 0 0\n"),
              Bytes("#x [mm],y_cm,Z,dx,dy,dz\n500,100,20,0,0,-1\n-3000,125,0,1,0,0\nTotal,225,20,1,0,-1\n"),
              Bytes("Name;x;y;z;dx;dy;dz\na;0,5;1;20;0;0;-1\nb;-3;1,25;0;1;0;0\nSumme;-2,5;2,25;20;1;0;-1\n"),
              asUtf16("x\ty\tz\tdx\tdy\tdz\r\n0,5\t1\t20\t0\t0\t-1\r\n−3\t1,25\t0\t+1\t0\t0\r\n", false, true)}) {
            const Result<std::vector<Ray>> rays = parseRays(decodeText(text));
            VERIFY_OK(rays);
            QVERIFY2(*rays == expected, text.c_str());
        }
    }

    void aBadRowIsRefusedByItsLine() {
        for (const auto& [rows, error] :
             std::map<std::string, QString>{{"0,0,0,0,0,1\n\n0,0,0,0,0,0", "line 4: the direction is zero"},
                                            {"0,0,0,0,0", "line 2 has no value for dz"},
                                            {"0,nan,0,0,0,1", "line 2: y must be a number"},
                                            {"0,5,0,0,0,0,1", "line 2 has 7 values"},
                                            {"1e30,0,0,0,0,1", "limit"}}) {
            VERIFY_CONTAINS(failureOf(parseRays("x,y,z,dx,dy,dz\n" + rows)), error);
        }
        VERIFY_CONTAINS(failureOf(parseRays("x (yd),y,z,dx,dy,dz\n0,0,0,0,0,1")), "x (yd)");
        VERIFY_CONTAINS(failureOf(parseRays("0,0,0,0,0,1\n")), "no header with the columns x,y,z,dx,dy,dz");
    }
};

GLACIS_TEST(RayFileTest);

} // namespace glacis::test

#include "RayFileTest.moc"
