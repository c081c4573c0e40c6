using System;
using System.Collections.Generic;
using System.Linq;

namespace Glacis {

/// <summary>Where and how a unit starts. The heights of its points are ignored.</summary>
public class UnitStart {
    public string Name = "";
    public Vec3 At;
    /// <summary>A compass heading: 0 is north, which is -Z, and 90 is east, which is -X.</summary>
    public double HeadingDeg;
    public int Team;
    public Vec3[] Waypoints = new Vec3[0];
    public bool ReturnsFire;
    /// <summary>From 0 to 1. With one, a bot drives it.</summary>
    public double? BotSkill;

    /// <summary>The same heading as the Y of Unity's Euler angles.</summary>
    public double YawDeg {
        get { return HeadingDeg + 180; }
        set { HeadingDeg = value - 180; }
    }
}

/// <summary>A unit that a designer placed. It has a vehicle's path, or else the name of a sample.</summary>
public sealed class LevelUnit : UnitStart {
    public string VehiclePath, Sample;
    public bool IsPlayer;
}

public sealed class Level : Handle {
    public readonly string Name;
    public readonly LevelUnit[] Units;

    /// <summary>A .glevel file, on the disk or among the files.</summary>
    public Level(string path, IReadOnlyDictionary<string, byte[]> files = null)
        : base(Load(Native.glacisLevelLoad, path, files)) {
        var info = Native.At<Native.LevelInfo>(Native.glacisLevelInfo(Id));
        Name = Native.Text(info.Name);
        Units = Array.ConvertAll(Native.ArrayAt<Native.LevelUnit>(info.Units, info.UnitCount), UnitOf);
    }

    /// <summary>Of the ground, or null off the terrain.</summary>
    public double? HeightAt(double x, double z) => Native.glacisLevelHeight(Id, -x, z, out double height) != 0
                                                       ? height
                                                       : (double?)null;

    public Sight Look(Vec3 from, Vec3 to) {
        Native.Check(Native.glacisLevelLook(Id, from, to, out Sight sight));
        return sight;
    }

    static LevelUnit UnitOf(Native.LevelUnit own) => new LevelUnit {
        Name = Native.Text(own.Def.Name),
        At = own.Def.At,
        HeadingDeg = own.Def.HeadingDeg,
        Team = own.Def.Team,
        Waypoints = Native.ArrayAt<Vec3>(own.Def.Waypoints, own.Def.WaypointCount),
        ReturnsFire = own.Def.ReturnsFire,
        BotSkill = own.Def.IsBot ? own.Def.Skill : (double?)null,
        VehiclePath = Native.Text(own.VehiclePath),
        Sample = Native.Text(own.Sample),
        IsPlayer = own.IsPlayer
    };
}

/// <summary>The simulation that the editor plays. Units and shells are numbers, and an order takes effect in the next
/// step.</summary>
public sealed class World : Handle {
    public const double StepS = 1.0 / 120;

    /// <summary>With no rules it uses the level's. With no seed, there are no rolls and no dispersion.</summary>
    public World(Level level, Rules rules = null, uint? seed = null) : base(Create(level, rules, seed)) {}

    public int Add(Vehicle vehicle, UnitStart start) {
        using (var pins = new Pins()) {
            var def = new Native.UnitDef { Name = pins.Add(Native.Utf8(start.Name)),
                                           At = start.At,
                                           HeadingDeg = start.HeadingDeg,
                                           Waypoints = pins.Add(start.Waypoints),
                                           WaypointCount = start.Waypoints.Length,
                                           Team = start.Team,
                                           ReturnsFire = start.ReturnsFire,
                                           IsBot = start.BotSkill.HasValue,
                                           HasSkill = true,
                                           Skill = start.BotSkill ?? 0 };
            return Native.Counted(Native.glacisWorldAddUnit(Id, vehicle.Id, ref def));
        }
    }
    public void Remove(int unit) => Native.Check(Native.glacisWorldRemoveUnit(Id, unit));
    /// <summary>Units far from this one are simulated in less detail. With -1, all have full detail.</summary>
    public void FocusOn(int unit) => Native.Check(Native.glacisWorldSetFocus(Id, unit));

    /// <summary>Both run from -1 to 1. A throttle of 0 brakes, and positive steering is to the right.</summary>
    public void Drive(int unit, double throttle,
                      double steer) => Give(unit, new Native.Order { Throttle = throttle, Steer = steer,
                                                                     SetsThrottle = true, SetsSteer = true });
    public void AimAt(int unit, Vec3 point,
                      int weapon = 0) => Give(unit, new Native.Order { Aim = Native.Aim.AtPoint, AimAt = point,
                                                                       Weapon = weapon });
    public void AimAt(int unit, int target,
                      int weapon = 0) => Give(unit, new Native.Order { Aim = Native.Aim.AtUnit, AimAtUnit = target,
                                                                       Weapon = weapon });
    public void StopAiming(int unit, int weapon = 0) => Give(unit, new Native.Order { Aim = Native.Aim.Nowhere,
                                                                                      Weapon = weapon });
    /// <summary>Says which shell the gunner aims for.</summary>
    public void Choose(int unit, Shell shell,
                       int weapon = 0) => Give(unit, new Native.Order { Load = shell.Id, Weapon = weapon });
    public void Fire(int unit, Shell shell,
                     int weapon = 0) => Give(unit, new Native.Order { Fire = shell.Id, Weapon = weapon });

    /// <summary>Returns what happened in the step.</summary>
    public WorldEvent[] Step() {
        Native.Check(Native.glacisWorldStep(Id));
        return Native.Listed<WorldEvent>((all, room) => Native.glacisWorldEvents(Id, all, room));
    }

    public double TimeS => Info.TimeS;
    public int UnitCount => Info.UnitCount;
    public long ShellCount => Info.ShellCount;
    public string[] Warnings =>
        Enumerable.Range(0, Info.WarningCount).Select(i => Native.Text(Native.glacisWorldWarning(Id, i))).ToArray();
    public ulong StateHash {
        get {
            Native.Check(Native.glacisWorldStateHash(Id, out ulong hash));
            return hash;
        }
    }

    public Match Match {
        get {
            Native.Check(Native.glacisWorldMatch(Id, out Match match));
            return match;
        }
    }
    public TeamScore[] Teams() => Native.Listed<TeamScore>((all, room) => Native.glacisWorldTeams(Id, all, room));

    public UnitState Unit(int unit) {
        Native.Check(Native.glacisWorldUnit(Id, unit, out UnitState state));
        return state;
    }
    /// <summary>These three are in the order of the vehicle's lists. Parts and links are in the vehicle's
    /// space.</summary>
    public WeaponState[] Weapons(int unit) =>
        Native.Listed<WeaponState>((all, room) => Native.glacisWorldWeapons(Id, unit, all, room));
    public BoxState[] Boxes(int unit) => Native.Listed<BoxState>((all, room) => Native.glacisWorldBoxes(Id, unit, all,
                                                                                                        room));
    public Placement[] Parts(int unit) => Native.Listed<Placement>((all, room) => Native.glacisWorldParts(Id, unit, all,
                                                                                                          room));
    public Placement[] TrackLinks(int unit) =>
        Native.Listed<Placement>((all, room) => Native.glacisWorldTrackLinks(Id, unit, all, room));
    public MovedProp[] MovedProps() => Native.Listed<MovedProp>((all, room) => Native.glacisWorldMovedProps(Id, all,
                                                                                                            room));

    public FiredShell Shell(long shell) {
        Native.Check(Native.glacisWorldShell(Id, shell, out FiredShell state));
        return state;
    }
    /// <summary>What a shell did to the first unit that it met.</summary>
    public Shot ShotOf(long shell) => new Shot(Native.glacisWorldShot(Id, shell));

    static ulong Create(Level level, Rules rules, uint? seed) {
        var def = new Native.WorldDef { Rules = rules?.Id ?? 0, Seed = seed ?? 0, HasSeed = seed.HasValue };
        return Native.glacisWorldCreate(level.Id, ref def);
    }

    Native.WorldInfo Info {
        get {
            Native.Check(Native.glacisWorldInfo(Id, out Native.WorldInfo info));
            return info;
        }
    }

    void Give(int unit, Native.Order order) => Native.Check(Native.glacisWorldGive(Id, unit, ref order));
}

}
