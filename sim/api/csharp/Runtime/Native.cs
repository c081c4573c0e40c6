// The functions of glacis.h, and those of its structs that hold pointers. A handle is passed as its id.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Glacis {

/// <summary>A failure of the library, with a message that names the file and the cause.</summary>
public class GlacisException : Exception {
    public GlacisException(string message) : base(message) {}
}

static class Native {
    const string Library = "glacis-sim";
    const int ApiVersion = 1;

    static Native() { Check(glacisCheckVersion(ApiVersion)); }

    public static void Check(bool worked) {
        if (!worked) {
            throw new GlacisException(Text(glacisLastError()));
        }
    }
    public static void Check(byte worked) => Check(worked != 0);
    public static int Counted(int count) {
        Check(count >= 0);
        return count;
    }

    public static string Text(IntPtr utf8) => Marshal.PtrToStringUTF8(utf8);
    public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");
    public static T At<T>(IntPtr pointer) {
        Check(pointer != IntPtr.Zero);
        return Marshal.PtrToStructure<T>(pointer);
    }
    public static T[] ArrayAt<T>(IntPtr first, int count) {
        var all = new T[count];
        for (int i = 0; i < count; ++i) {
            all[i] = Marshal.PtrToStructure<T>(first + i * Marshal.SizeOf<T>());
        }
        return all;
    }
    public static T[] Listed<T>(Func<T[], int, int> fill) {
        var all = new T[Counted(fill(null, 0))];
        fill(all, all.Length);
        return all;
    }

#pragma warning disable 649 // The library sets these fields.
    public struct File {
        public IntPtr Path, Bytes;
        public UIntPtr Size;
    }
    public struct PartInfo {
        public IntPtr Name, Role;
        public int Id, Parent;
        public Vec3 Pivot;
    }
    public struct WeaponInfo {
        public IntPtr Name;
        public double ReloadS;
        public int ShellCount;
    }
    public struct BoxInfo {
        public IntPtr Name, Kind, CrewRole;
        public double HitPoints;
    }
    public struct VehicleInfo {
        public IntPtr Name, Parts, Weapons, Boxes;
        public int PartCount, WeaponCount, BoxCount;
        public double HitPoints;
        public Vec3 Low, High;
    }
    public struct Probe {
        public Vec3 From, Direction;
        public double RangeM, TurretDeg, GunDeg;
        public ulong Seed;
        public Flag HasSeed;
    }
    public struct Layer {
        public IntPtr Name;
        public LayerKind Kind;
        public LayerResult Result;
        public Vec3 Point, Normal;
        public double AngleDeg, NominalMm, EffectiveMm, PenetrationMm;
    }
    public struct ShotInfo {
        public IntPtr Verdict;
        public Outcome Outcome;
        public Kill Kill;
        public double Chance, Damage;
        public IntPtr Layers, Fragments, Damaged;
        public int LayerCount, FragmentCount, DamagedCount;
        public Flag IsLeak, HasBurst;
        public Vec3 Burst;
    }
    public struct Flight {
        public ulong Shell, Rules;
        public Vec3 Wind;
    }
    public struct UnitDef {
        public IntPtr Name;
        public Vec3 At;
        public double HeadingDeg;
        public IntPtr Waypoints;
        public int WaypointCount, Team;
        public Flag ReturnsFire, IsBot, HasSkill;
        public double Skill;
    }
    public struct LevelUnit {
        public UnitDef Def;
        public IntPtr VehiclePath, Sample;
        public Flag IsPlayer;
    }
    public struct LevelInfo {
        public IntPtr Name, Units;
        public int UnitCount, Columns, Rows;
        public double CellM;
        public Vec3 NorthWest;
    }
    public struct WorldDef {
        public ulong Rules;
        public uint Seed;
        public Flag HasSeed, KeepsAllShells;
    }
    public enum Aim { AsBefore, Nowhere, AtUnit, AtPoint }
    public struct Order {
        public double Throttle, Steer;
        public Vec3 AimAt;
        public ulong Load, Fire;
        public Aim Aim;
        public int AimAtUnit, Weapon;
        public Flag SetsThrottle, SetsSteer;
    }
    public struct WorldInfo {
        public double TimeS;
        public long ShellCount, FirstShell;
        public int UnitCount, WarningCount;
    }
#pragma warning restore 649

    [DllImport(Library)]
    public static extern byte glacisCheckVersion(int version);
    [DllImport(Library)]
    public static extern IntPtr glacisLastError();
    [DllImport(Library)]
    public static extern void glacisDestroy(ulong id);
    [DllImport(Library)]
    public static extern ulong glacisVehicleLoad(byte[] path, File[] files, int count);
    [DllImport(Library)]
    public static extern ulong glacisLevelLoad(byte[] path, File[] files, int count);
    [DllImport(Library)]
    public static extern ulong glacisShellLoad(byte[] path, File[] files, int count);
    [DllImport(Library)]
    public static extern ulong glacisRulesLoad(byte[] path, File[] files, int count);
    [DllImport(Library)]
    public static extern IntPtr glacisShellName(ulong shell);
    [DllImport(Library)]
    public static extern IntPtr glacisRulesName(ulong rules);
    [DllImport(Library)]
    public static extern IntPtr glacisVehicleInfo(ulong vehicle);
    [DllImport(Library)]
    public static extern ulong glacisVehicleShell(ulong vehicle, int weapon, int index);
    [DllImport(Library)]
    public static extern ulong glacisVehicleShoot(ulong vehicle, ulong shell, ulong rules, ref Probe probe);
    [DllImport(Library)]
    public static extern IntPtr glacisShotInfo(ulong shot);
    [DllImport(Library)]
    public static extern byte glacisFlightLaunch(ref Flight flight, Vec3 muzzle, Vec3 direction, out FlightState state);
    [DllImport(Library)]
    public static extern byte glacisFlightAdvance(ref Flight flight, double seconds, ref FlightState state);
    [DllImport(Library)]
    public static extern byte glacisFlightAim(ref Flight flight, Vec3 muzzle, Vec3 target, Vec3 targetVelocity,
                                              out Vec3 direction);
    [DllImport(Library)]
    public static extern IntPtr glacisLevelInfo(ulong level);
    [DllImport(Library)]
    public static extern byte glacisLevelHeight(ulong level, double x, double z, out double height);
    [DllImport(Library)]
    public static extern byte glacisLevelLook(ulong level, Vec3 from, Vec3 to, out Sight sight);
    [DllImport(Library)]
    public static extern ulong glacisWorldCreate(ulong level, ref WorldDef def);
    [DllImport(Library)]
    public static extern int glacisWorldAddUnit(ulong world, ulong vehicle, ref UnitDef def);
    [DllImport(Library)]
    public static extern byte glacisWorldRemoveUnit(ulong world, int unit);
    [DllImport(Library)]
    public static extern byte glacisWorldSetFocus(ulong world, int unit);
    [DllImport(Library)]
    public static extern byte glacisWorldGive(ulong world, int unit, ref Order order);
    [DllImport(Library)]
    public static extern byte glacisWorldStep(ulong world);
    [DllImport(Library)]
    public static extern byte glacisWorldMatch(ulong world, out Match match);
    [DllImport(Library)]
    public static extern int glacisWorldTeams(ulong world, [Out] TeamScore[] teams, int capacity);
    [DllImport(Library)]
    public static extern byte glacisWorldInfo(ulong world, out WorldInfo info);
    [DllImport(Library)]
    public static extern byte glacisWorldStateHash(ulong world, out ulong hash);
    [DllImport(Library)]
    public static extern IntPtr glacisWorldWarning(ulong world, int index);
    [DllImport(Library)]
    public static extern byte glacisWorldUnit(ulong world, int unit, out UnitState state);
    [DllImport(Library)]
    public static extern byte glacisWorldShell(ulong world, long shell, out FiredShell state);
    [DllImport(Library)]
    public static extern ulong glacisWorldShot(ulong world, long shell);
    [DllImport(Library)]
    public static extern int glacisWorldEvents(ulong world, [Out] WorldEvent[] events, int capacity);
    [DllImport(Library)]
    public static extern int glacisWorldWeapons(ulong world, int unit, [Out] WeaponState[] weapons, int capacity);
    [DllImport(Library)]
    public static extern int glacisWorldBoxes(ulong world, int unit, [Out] BoxState[] boxes, int capacity);
    [DllImport(Library)]
    public static extern int glacisWorldParts(ulong world, int unit, [Out] Placement[] parts, int capacity);
    [DllImport(Library)]
    public static extern int glacisWorldTrackLinks(ulong world, int unit, [Out] Placement[] links, int capacity);
    [DllImport(Library)]
    public static extern int glacisWorldMovedProps(ulong world, [Out] MovedProp[] props, int capacity);
}

}
