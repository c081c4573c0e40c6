#ifndef GLACIS_GLACIS_H
#define GLACIS_GLACIS_H

// The Glacis simulation, for C99 and for any language that can call C.
//
// Space is in metres and right-handed, with +Y up. A vehicle faces +Z, and +X is its left. In a level +X is east and
// -Z is north. Text is UTF-8.
//
// A call that fails returns false, -1, NULL or a handle whose id is 0, and glacisLastError then says why. A handle that
// has been destroyed is such a failure, and nothing worse. One thread at a time may use a world. Any number may use the
// other things, which never change.
//
// Start each struct that you pass in from all zeros, which is its default.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define GLACIS_API __attribute__((visibility("default")))
#elif defined(GLACIS_BUILDS_LIBRARY)
#define GLACIS_API __declspec(dllexport)
#else
#define GLACIS_API
#endif

/// Rises whenever a struct or a function here changes. Pass it to glacisCheckVersion.
#define GLACIS_API_VERSION 1
/// The time that one step of a world takes, in seconds.
#define GLACIS_STEP_S (1.0 / 120)

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C.

// Basics

typedef struct GlacisVec3 {
    double x, y, z;
} GlacisVec3;

/// Where something is, and where its own +X, +Y and +Z point.
typedef struct GlacisTransform {
    GlacisVec3 x, y, z;
    GlacisVec3 originM;
} GlacisTransform;

// clang-format off
typedef struct GlacisShell { uint64_t id; } GlacisShell;
typedef struct GlacisRules { uint64_t id; } GlacisRules;
typedef struct GlacisVehicle { uint64_t id; } GlacisVehicle;
typedef struct GlacisLevel { uint64_t id; } GlacisLevel;
typedef struct GlacisShot { uint64_t id; } GlacisShot;
typedef struct GlacisWorld { uint64_t id; } GlacisWorld;
// clang-format on

/// Call first. It fails if the library does not fit the header that you compiled with.
GLACIS_API bool glacisCheckVersion(int32_t apiVersion);
/// Why this thread's last failed call failed.
GLACIS_API const char* glacisLastError(void);
/// Takes the id of any handle, and ignores one that is 0 or already destroyed. A world keeps what it uses.
GLACIS_API void glacisDestroy(uint64_t id);

/// A file in memory. Its path is relative, with forward slashes.
typedef struct GlacisFile {
    const char* path;
    const void* bytes;
    size_t size;
} GlacisFile;

/// Each loader reads `path` from the disk if `files` is NULL. Otherwise it reads it from those files, which must hold
/// all that it refers to, such as the contents of its .data folder. They are not needed once the call returns.
GLACIS_API GlacisVehicle glacisVehicleLoad(const char* path, const GlacisFile* files, int32_t fileCount);
GLACIS_API GlacisLevel glacisLevelLoad(const char* path, const GlacisFile* files, int32_t fileCount);
/// These two also take a built-in name, such as "75 mm PzGr 39" or "realistic".
GLACIS_API GlacisShell glacisShellLoad(const char* nameOrPath, const GlacisFile* files, int32_t fileCount);
GLACIS_API GlacisRules glacisRulesLoad(const char* nameOrPath, const GlacisFile* files, int32_t fileCount);

/// What a function returns by pointer lasts as long as the handle that it was given, unless it says otherwise.
GLACIS_API const char* glacisShellName(GlacisShell shell);
GLACIS_API const char* glacisRulesName(GlacisRules rules);

// Vehicles

typedef struct GlacisPartInfo {
    const char* name;
    const char* role;  ///< "hull", "turret", "gun", "wheel", "track" or "ignored".
    int32_t id;        ///< As in the extras of its node in an export.
    int32_t parent;    ///< An index into the parts, or -1.
    GlacisVec3 pivotM; ///< As modelled.
} GlacisPartInfo;

typedef struct GlacisWeaponInfo {
    const char* name;
    double reloadS;
    int32_t shellCount;
} GlacisWeaponInfo;

/// A track, a module, or one of the crew.
typedef struct GlacisBoxInfo {
    const char* name;
    const char* kind;     ///< "track", or a module's type, such as "engine" or "crew".
    const char* crewRole; ///< Such as "gunner", or empty.
    double hitPoints;
} GlacisBoxInfo;

typedef struct GlacisVehicleInfo {
    const char* name;
    const GlacisPartInfo* parts;
    const GlacisWeaponInfo* weapons; ///< The main one is first.
    const GlacisBoxInfo* boxes;
    int32_t partCount, weaponCount, boxCount;
    double hitPoints;
    GlacisVec3 lowM, highM; ///< The corners of a box round the hull and the turret.
} GlacisVehicleInfo;

GLACIS_API const GlacisVehicleInfo* glacisVehicleInfo(GlacisVehicle vehicle);
/// A new handle to one of the shells that a weapon carries.
GLACIS_API GlacisShell glacisVehicleShell(GlacisVehicle vehicle, int32_t weapon, int32_t index);

// Ballistics, which need no world

typedef enum GlacisOutcome {
    GlacisOutcomeMiss,
    GlacisOutcomePassed,
    GlacisOutcomeStopped,
    GlacisOutcomeRicochet,
    GlacisOutcomePenetration
} GlacisOutcome;
typedef enum GlacisKill { GlacisKillNone, GlacisKillMobility, GlacisKillFirepower, GlacisKillCatastrophic } GlacisKill;
typedef enum GlacisLayerKind {
    GlacisLayerMain,
    GlacisLayerSpaced,
    GlacisLayerTrack,
    GlacisLayerModule
} GlacisLayerKind;
typedef enum GlacisLayerResult { GlacisLayerPenetrated, GlacisLayerStopped, GlacisLayerRicochet } GlacisLayerResult;

/// As the command line and the files spell them.
GLACIS_API const char* glacisOutcomeName(GlacisOutcome outcome);
GLACIS_API const char* glacisKillName(GlacisKill kill);

/// A straight shot, in the vehicle's space.
typedef struct GlacisProbe {
    GlacisVec3 fromM;
    GlacisVec3 direction; ///< Of any length.
    double rangeM;        ///< How far the shell has flown when it arrives.
    double turretDeg;     ///< To the vehicle's right.
    double gunDeg;
    uint64_t seed;
    bool hasSeed; ///< Without one, nothing is rolled.
} GlacisProbe;

/// A plate or a box that a shot met. Its vectors are in the vehicle's space, as are a fragment's.
typedef struct GlacisLayer {
    const char* name;
    GlacisLayerKind kind;
    GlacisLayerResult result;
    GlacisVec3 pointM, normal;
    double angleDeg; ///< From the normal.
    double nominalMm;
    double effectiveMm;   ///< -1 on a ricochet.
    double penetrationMm; ///< What the shell arrives with.
} GlacisLayer;

typedef struct GlacisFragment {
    GlacisVec3 fromM, toM;
} GlacisFragment;

/// The kill, the fragments, the burst and the damaged boxes are set under rules that go on behind the armour.
typedef struct GlacisShotInfo {
    const char* verdict; ///< In words.
    GlacisOutcome outcome;
    GlacisKill kill;
    double chance; ///< Of a penetration, over the roll and the ricochets.
    double damage;
    const GlacisLayer* layers;
    const GlacisFragment* fragments;
    const char* const* damaged; ///< The names of the boxes that were hurt.
    int32_t layerCount, fragmentCount, damagedCount;
    bool isLeak; ///< The first main plate was met from behind.
    bool hasBurst;
    GlacisVec3 burstM;
} GlacisShotInfo;

/// Returns a new handle.
GLACIS_API GlacisShot glacisVehicleShoot(GlacisVehicle vehicle, GlacisShell shell, GlacisRules rules,
                                         const GlacisProbe* probe);
GLACIS_API const GlacisShotInfo* glacisShotInfo(GlacisShot shot);

/// How one kind of shell moves in a steady wind, with nothing in its way. A height of 0 is sea level.
typedef struct GlacisFlight {
    GlacisShell shell;
    GlacisRules rules;
    GlacisVec3 windMps;
} GlacisFlight;

typedef struct GlacisFlightState {
    double timeS;
    GlacisVec3 positionM, velocityMps;
} GlacisFlightState;

GLACIS_API bool glacisFlightLaunch(const GlacisFlight* flight, GlacisVec3 muzzleM, GlacisVec3 direction,
                                   GlacisFlightState* state);
/// Moves the state on by up to an hour.
GLACIS_API bool glacisFlightAdvance(const GlacisFlight* flight, double seconds, GlacisFlightState* state);
/// Finds the direction of the bore, with drop and lead. Where the target is out of reach, the error says how far the
/// shell flies.
GLACIS_API bool glacisFlightAim(const GlacisFlight* flight, GlacisVec3 muzzleM, GlacisVec3 targetM,
                                GlacisVec3 targetMps, GlacisVec3* direction);

// Levels

/// Where and how a unit starts: on the ground, loaded and braked. The heights of its points are ignored.
typedef struct GlacisUnitDef {
    const char* name; ///< Unique in its world. If NULL or empty, one is made up.
    GlacisVec3 atM;
    double headingDeg;            ///< 0 is north, and 90 east.
    const GlacisVec3* waypointsM; ///< It follows them until it is told to drive.
    int32_t waypointCount;
    int32_t team; ///< 0 is none.
    bool returnsFire;
    bool isBot;    ///< A bot drives and fights by itself, and starts the level's match.
    bool hasSkill; ///< Without one, a bot has the usual 0.7.
    double skill;  ///< From 0 to 1.
} GlacisUnitDef;

/// A unit that a designer placed.
typedef struct GlacisLevelUnit {
    GlacisUnitDef def;
    const char* vehiclePath; ///< Empty where it uses one of the editor's samples,
    const char* sample;      ///< which is then named here.
    bool isPlayer;
} GlacisLevelUnit;

typedef struct GlacisLevelInfo {
    const char* name;
    const GlacisLevelUnit* units;
    int32_t unitCount;
    int32_t columns, rows; ///< Of height samples.
    double cellM;          ///< Between samples.
    GlacisVec3 northWestM; ///< Of the first sample, at a height of 0.
} GlacisLevelInfo;

typedef enum GlacisStruck {
    GlacisStruckNothing,
    GlacisStruckUnit,
    GlacisStruckTerrain,
    GlacisStruckWater,
    GlacisStruckTree,
    GlacisStruckProp,
    GlacisStruckBuilding
} GlacisStruck;

typedef struct GlacisSight {
    double clearM;        ///< How far the line gets.
    GlacisStruck blocker; ///< Nothing, the terrain, a prop or a building.
    int32_t trees;        ///< How many it goes through on the way.
} GlacisSight;

GLACIS_API const GlacisLevelInfo* glacisLevelInfo(GlacisLevel level);
/// The height of the ground, as its roads, waters and buildings shape it. Fails off the terrain.
GLACIS_API bool glacisLevelHeight(GlacisLevel level, double xM, double zM, double* heightM);
/// Fills in columns × rows heights, row by row from the north. NaN stands where there is no ground.
GLACIS_API bool glacisLevelHeights(GlacisLevel level, float* heightsM, size_t capacity);
/// Looks along a line through the level as it was made, with no units in it.
GLACIS_API bool glacisLevelLook(GlacisLevel level, GlacisVec3 fromM, GlacisVec3 toM, GlacisSight* sight);

// Worlds: the simulation that the editor plays. The same units and orders always give the same run.

typedef struct GlacisWorldDef {
    GlacisRules rules; ///< If its id is 0, the level's are used.
    uint32_t seed;
    bool hasSeed;        ///< Without one, there are no rolls and no dispersion.
    bool keepsAllShells; ///< Otherwise a world forgets all but the last 10,000, so that it can run for ever.
} GlacisWorldDef;

/// A world starts with no units. `def` may be NULL.
GLACIS_API GlacisWorld glacisWorldCreate(GlacisLevel level, const GlacisWorldDef* def);
/// Returns the unit's number. Units count from 0, and a number is never used again.
GLACIS_API int32_t glacisWorldAddUnit(GlacisWorld world, GlacisVehicle vehicle, const GlacisUnitDef* def);
GLACIS_API bool glacisWorldRemoveUnit(GlacisWorld world, int32_t unit);
/// Units far from this one drive on fewer suspension rays. With -1, as at first, all have full detail.
GLACIS_API bool glacisWorldSetFocus(GlacisWorld world, int32_t unit);

typedef enum GlacisAim { GlacisAimAsBefore, GlacisAimNowhere, GlacisAimAtUnit, GlacisAimAtPoint } GlacisAim;

/// Each part that is set holds until the next of its kind, but for `fire`.
typedef struct GlacisOrder {
    double throttle; ///< From -1 to 1. 0 brakes.
    double steer;    ///< From -1 to 1, to the right.
    GlacisVec3 aimAtM;
    GlacisShell load; ///< What to aim for. At first that is the first shell that the weapon carries.
    GlacisShell fire; ///< One shot, as soon as the weapon is loaded.
    GlacisAim aim;
    int32_t aimAtUnit; ///< It is tracked with lead and drop.
    int32_t weapon;    ///< The one that the aim, `load` and `fire` are for.
    bool setsThrottle, setsSteer;
} GlacisOrder;

/// The order takes effect in the next step.
GLACIS_API bool glacisWorldGive(GlacisWorld world, int32_t unit, const GlacisOrder* order);
GLACIS_API bool glacisWorldStep(GlacisWorld world);

typedef enum GlacisEventKind {
    GlacisEventFiring,
    GlacisEventArmourHit,
    GlacisEventGroundHit,
    GlacisEventSplash,
    GlacisEventSplinters, ///< A shell has met a tree, a prop or a building.
    GlacisEventCreak,     ///< A hull has begun to bend a tree.
    GlacisEventCrash,     ///< A tree has come down.
    GlacisEventWreck,
    GlacisEventBurst,
    GlacisEventDrowning
} GlacisEventKind;

typedef struct GlacisEvent {
    GlacisVec3 atM, direction;
    int64_t shell; ///< Or -1.
    GlacisEventKind kind;
    int32_t unit; ///< The one that fired, was hit or was lost, or -1.
    bool isBullet;
} GlacisEvent;

typedef struct GlacisWorldInfo {
    double timeS;
    int64_t shellCount; ///< How many have been fired. They count from 0.
    int64_t firstShell; ///< The oldest that has not been forgotten.
    int32_t unitCount;  ///< Including those that were removed.
    int32_t warningCount;
} GlacisWorldInfo;

typedef struct GlacisUnitState {
    GlacisTransform hull; ///< From the vehicle's space to the world.
    GlacisVec3 velocityMps;
    double turretDeg, gunDeg;
    double hitPoints;
    double leftTrackM, rightTrackM; ///< How far each has run.
    GlacisKill kill;
    int32_t team;
    bool isDestroyed, isRemoved;
    int32_t copyOf; ///< For a unit that a trigger sent in, the unit whose vehicle it has. Otherwise -1.
} GlacisUnitState;

typedef struct GlacisWeaponState {
    GlacisVec3 muzzleM, direction; ///< In the world.
    double reloadS;                ///< Until it is loaded.
    int32_t roundsLeft;            ///< -1 if it never runs out.
    bool canFire;
} GlacisWeaponState;

typedef struct GlacisBoxState {
    double hitPoints;
    bool isBroken, isBurning;
} GlacisBoxState;

/// A tree, a prop or a piece of fence that is no longer as the level has it.
typedef struct GlacisMovedProp {
    const char* kind;
    GlacisVec3 stoodAtM;
    GlacisTransform placement; ///< From its kind's model to the world, with its scale.
} GlacisMovedProp;

typedef struct GlacisFiredShell {
    GlacisVec3 positionM; ///< Where it is, or where it ended.
    GlacisVec3 velocityMps;
    double rangeM;
    GlacisStruck struck; ///< A unit if it met one, or else the first thing that it met.
    int32_t shooter, weapon;
    int32_t victim; ///< The first unit that it met, or -1.
    bool isFlying;
} GlacisFiredShell;

typedef enum GlacisEnding {
    GlacisEndingNone,
    GlacisEndingCapture,
    GlacisEndingElimination,
    GlacisEndingTimeLimit,
    GlacisEndingTrigger
} GlacisEnding;

/// The level's match. Its triggers may add units in any step, and the world goes on after it has ended.
typedef struct GlacisMatch {
    double timeLimitS;
    double captureS; ///< How long a team must hold objectives to win.
    GlacisEnding ending;
    int32_t winner; ///< A team, or 0.
    bool isOn;      ///< It is, once the world has a bot.
} GlacisMatch;

typedef struct GlacisTeamScore {
    double heldS;
    int32_t team, unitsLeft;
} GlacisTeamScore;

GLACIS_API bool glacisWorldMatch(GlacisWorld world, GlacisMatch* match);
/// The text lasts until the world next changes.
GLACIS_API const char* glacisWorldUnitName(GlacisWorld world, int32_t unit);
GLACIS_API bool glacisWorldInfo(GlacisWorld world, GlacisWorldInfo* info);
/// Two runs that have the same hash are in the same state.
GLACIS_API bool glacisWorldStateHash(GlacisWorld world, uint64_t* hash);
/// Such as a unit that has no suspension, or has turned over. The text lasts until the world next changes.
GLACIS_API const char* glacisWorldWarning(GlacisWorld world, int32_t index);
GLACIS_API bool glacisWorldUnit(GlacisWorld world, int32_t unit, GlacisUnitState* state);
GLACIS_API bool glacisWorldShell(GlacisWorld world, int64_t shell, GlacisFiredShell* state);
/// A new handle to what a shell did to the first unit that it met. It is a miss if there was none.
GLACIS_API GlacisShot glacisWorldShot(GlacisWorld world, int64_t shell);

// Each of the rest fills in up to `capacity` entries, and returns how many there are, which may be more.

/// Those in the match, in the order of their numbers.
GLACIS_API int32_t glacisWorldTeams(GlacisWorld world, GlacisTeamScore* teams, int32_t capacity);
/// Those of the last step.
GLACIS_API int32_t glacisWorldEvents(GlacisWorld world, GlacisEvent* events, int32_t capacity);
/// These three are in the order of the vehicle's info.
GLACIS_API int32_t glacisWorldWeapons(GlacisWorld world, int32_t unit, GlacisWeaponState* weapons, int32_t capacity);
GLACIS_API int32_t glacisWorldBoxes(GlacisWorld world, int32_t unit, GlacisBoxState* boxes, int32_t capacity);
/// In the vehicle's space, each with its origin at the part's pivot, as an export has its node. Wheels turn and rise,
/// guns recoil, and a wreck's turret is thrown.
GLACIS_API int32_t glacisWorldParts(GlacisWorld world, int32_t unit, GlacisTransform* parts, int32_t capacity);
/// Each takes a cube of 1 m, centred and with its outer face up, to a link's place and size in the vehicle's space.
/// There are none for a vehicle that has no track parts.
GLACIS_API int32_t glacisWorldTrackLinks(GlacisWorld world, int32_t unit, GlacisTransform* links, int32_t capacity);
/// The list only ever grows at its end.
GLACIS_API int32_t glacisWorldMovedProps(GlacisWorld world, GlacisMovedProp* props, int32_t capacity);
/// All the units that a shell met, in order.
GLACIS_API int32_t glacisWorldVictims(GlacisWorld world, int64_t shell, int32_t* units, int32_t capacity);

// NOLINTEND(modernize-use-using, performance-enum-size)
#ifdef __cplusplus
}
#endif

#endif
