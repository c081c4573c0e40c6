// Checks the C interface, and plays duel.gtrial through it. The arguments are the files of tank.gvehicle, which is
// loaded from memory. It reads range.glevel from the disk.

#include <glacis/glacis.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                                                               \
    if (!(condition)) {                                                                                                \
        fprintf(stderr, "line %d: %s\nlast error: %s\n", __LINE__, #condition, glacisLastError());                     \
        exit(1);                                                                                                       \
    }
#define REFUSED(failed, cause) CHECK((failed) && strstr(glacisLastError(), cause) != NULL)

static GlacisVehicle loadFromMemory(char** paths, int count) {
    enum { MostBytes = 1 << 24 };
    GlacisFile* files = calloc((size_t)count, sizeof *files);
    char* bytes = malloc(MostBytes);
    size_t used = 0;
    for (int i = 0; i < count; ++i) {
        FILE* file = fopen(paths[i], "rb");
        CHECK(file != NULL);
        files[i] = (GlacisFile){paths[i], bytes + used, fread(bytes + used, 1, MostBytes - used, file)};
        used += files[i].size;
        fclose(file);
    }
    // Though the blobs are on the disk too, only the files that are given may be read.
    REFUSED(glacisVehicleLoad(paths[0], files, 1).id == 0, "there is no such file");
    CHECK(strncmp(glacisLastError(), "tank.gvehicle: ", 15) == 0);
    const GlacisVehicle vehicle = glacisVehicleLoad(paths[0], files, count);
    free(bytes);
    free(files);
    return vehicle;
}

static int32_t addUnit(GlacisWorld world, GlacisVehicle tank, const char* name, double xM, double zM,
                       double headingDeg) {
    const GlacisUnitDef def = {.name = name, .atM = {xM, 0, zM}, .headingDeg = headingDeg};
    return glacisWorldAddUnit(world, tank, &def);
}

/// Counts the events of each kind.
static void runFor(GlacisWorld world, int steps, int* counts) {
    for (int step = 0; step < steps; ++step) {
        GlacisEvent events[16];
        CHECK(glacisWorldStep(world));
        for (int i = glacisWorldEvents(world, events, 16) - 1; i >= 0; --i) {
            CHECK(events[i].kind != GlacisEventFiring || events[i].unit == 0);
            ++counts[events[i].kind];
        }
    }
}

static void checkParts(GlacisWorld world, GlacisVehicle tank) {
    const GlacisVehicleInfo* info = glacisVehicleInfo(tank);
    GlacisTransform parts[64];
    GlacisUnitState gunner;
    GlacisUnitState target;
    CHECK(glacisWorldUnit(world, 0, &gunner) && glacisWorldUnit(world, 1, &target));
    CHECK(glacisWorldParts(world, 0, parts, 64) == info->partCount);
    CHECK(target.leftTrackM > 5 && gunner.leftTrackM < 0.5);
    int turrets = 0;
    for (int i = 0; i < info->partCount; ++i) {
        if (strcmp(info->parts[i].role, "turret") == 0) {
            // Turning to the right is turning toward -X.
            CHECK(fabs(parts[i].z.x + sin(gunner.turretDeg / 57.29577951308232)) < 1e-9);
            CHECK(fabs(parts[i].originM.z - info->parts[i].pivotM.z) < 1e-9);
            ++turrets;
        }
    }
    CHECK(turrets == 1);
    CHECK(glacisWorldTrackLinks(world, 1, NULL, 0) > 100);
    CHECK(glacisWorldBoxes(world, 1, NULL, 0) == info->boxCount);
}

/// A shell flies through where a removed unit stood, and hits one that was added behind it.
static void checkComingAndGoing(GlacisWorld world, GlacisVehicle tank, GlacisShell shell) {
    int counts[16] = {0};
    GlacisFiredShell fired;
    REFUSED(addUnit(world, tank, "Gunner", 192, 300, 0) < 0, "Two units are named");
    REFUSED(addUnit(world, tank, "Lost", -500, 0, 0) < 0, "off the terrain");
    CHECK(addUnit(world, tank, "Near", 192, 360, 90) == 2);
    CHECK(addUnit(world, tank, "Far", 192, 350, 90) == 3);
    CHECK(glacisWorldGive(world, 0, &(GlacisOrder){.aim = GlacisAimAtUnit, .aimAtUnit = 3}));
    runFor(world, 1200, counts);
    CHECK(glacisWorldRemoveUnit(world, 2));
    REFUSED(!glacisWorldGive(world, 2, &(GlacisOrder){.fire = shell}), "Near has been removed");
    CHECK(glacisWorldGive(world, 0, &(GlacisOrder){.fire = shell}));
    runFor(world, 120, counts);
    CHECK(glacisWorldShell(world, 1, &fired));
    CHECK(fired.victim == 3);
}

static void checkGround(GlacisLevel level) {
    const GlacisLevelInfo* info = glacisLevelInfo(level);
    const size_t count = (size_t)info->columns * (size_t)info->rows;
    float* heightsM = malloc(count * sizeof *heightsM);
    double heightM = 0;
    GlacisSight sight;
    REFUSED(!glacisLevelHeights(level, heightsM, count - 1), "there is room for");
    CHECK(glacisLevelHeights(level, heightsM, count));
    CHECK(
        glacisLevelHeight(level, info->northWestM.x + 7 * info->cellM, info->northWestM.z + 3 * info->cellM, &heightM));
    CHECK(fabs(heightM - heightsM[3 * info->columns + 7]) < 1e-4);
    CHECK(glacisLevelHeight(level, 192, 400, &heightM));
    CHECK(glacisLevelLook(level, (GlacisVec3){192, heightM + 10, 400}, (GlacisVec3){192, heightM - 10, 400}, &sight));
    CHECK(sight.blocker == GlacisStruckTerrain && fabs(sight.clearM - 10) < 1e-3);
    free(heightsM);
}

int main(int argc, char** argv) {
    CHECK(glacisCheckVersion(GLACIS_API_VERSION));
    REFUSED(!glacisCheckVersion(GLACIS_API_VERSION + 1), "version");
    const GlacisVehicle tank = loadFromMemory(argv + 1, argc - 1);
    const GlacisLevel level = glacisLevelLoad("range.glevel", NULL, 0);
    const GlacisShell shell = glacisVehicleShell(tank, 0, 0);
    const GlacisWorldDef def = {.rules = glacisRulesLoad("realistic", NULL, 0), .seed = 5, .hasSeed = true};
    const GlacisWorld world = glacisWorldCreate(level, &def);
    CHECK(addUnit(world, tank, "Gunner", 192, 400, 0) == 0);
    CHECK(addUnit(world, tank, "Target", 180, 200, 90) == 1);
    CHECK(glacisWorldGive(world, 0, &(GlacisOrder){.aim = GlacisAimAtUnit, .aimAtUnit = 1}));
    CHECK(glacisWorldGive(world, 1, &(GlacisOrder){.throttle = 0.3, .setsThrottle = true}));
    int counts[16] = {0};
    runFor(world, 600, counts);
    CHECK(glacisWorldGive(world, 0, &(GlacisOrder){.fire = shell}));
    runFor(world, 240, counts);
    CHECK(counts[GlacisEventFiring] == 1 && counts[GlacisEventArmourHit] == 1);

    uint64_t hash = 0;
    GlacisUnitState target;
    const GlacisShot shot = glacisWorldShot(world, 0);
    CHECK(glacisWorldStateHash(world, &hash) && glacisWorldUnit(world, 1, &target) && shot.id != 0);
    printf("%016" PRIx64 "\n%s\n%.9f %.9f\n", hash, glacisOutcomeName(glacisShotInfo(shot)->outcome),
           target.hull.originM.x, target.hull.originM.z);

    checkParts(world, tank);
    checkComingAndGoing(world, tank, shell);
    checkGround(level);
    REFUSED(!glacisWorldUnit(world, 99, &target), "no unit of that number");
    REFUSED(!glacisWorldUnit(world, 0, NULL), "null");
    REFUSED(!glacisWorldStep((GlacisWorld){tank.id}), "not the handle of a world");
    glacisDestroy(tank.id);
    glacisDestroy(level.id);
    CHECK(glacisWorldStep(world));
    glacisDestroy(world.id);
    REFUSED(!glacisWorldStep(world), "destroyed");
    return 0;
}
