// Each constructor reads its path from the disk, or else from `files`, which hold contents by their relative paths.

using System;
using System.Collections.Generic;
using System.Linq;

namespace Glacis {

public sealed class Shell : Handle {
    /// <summary>A built-in name, such as "75 mm PzGr 39", or a JSON file.</summary>
    public Shell(string nameOrPath, IReadOnlyDictionary<string, byte[]> files = null)
        : base(Load(Native.glacisShellLoad, nameOrPath, files)) {}
    internal Shell(ulong id) : base(id) {}

    public string Name => Native.Text(Native.glacisShellName(Id));
}

public sealed class Rules : Handle {
    /// <summary>"simple", "arcade", "physical", "realistic", or a JSON file.</summary>
    public Rules(string nameOrPath, IReadOnlyDictionary<string, byte[]> files = null)
        : base(Load(Native.glacisRulesLoad, nameOrPath, files)) {}

    public string Name => Native.Text(Native.glacisRulesName(Id));
}

/// <summary>A plate or a box that a shot met, in the vehicle's space.</summary>
public sealed class Layer {
    public string Name;
    public LayerKind Kind;
    public LayerResult Result;
    public Vec3 Point, Normal;
    public double AngleDeg, NominalMm, PenetrationMm;
    /// <summary>Null on a ricochet.</summary>
    public double? EffectiveMm;
}

public sealed class Shot {
    public readonly string Verdict;
    public readonly Outcome Outcome;
    public readonly Kill Kill;
    public readonly double Chance, Damage;
    public readonly bool IsLeak;
    public readonly Layer[] Layers;
    public readonly Fragment[] Fragments;
    public readonly string[] Damaged;
    public readonly Vec3? Burst;

    internal Shot(ulong id) {
        Native.Check(id != 0);
        var info = Native.At<Native.ShotInfo>(Native.glacisShotInfo(id));
        Verdict = Native.Text(info.Verdict);
        Outcome = info.Outcome;
        Kill = info.Kill;
        Chance = info.Chance;
        Damage = info.Damage;
        IsLeak = info.IsLeak;
        Layers = Native.ArrayAt<Native.Layer>(info.Layers, info.LayerCount).Select(LayerOf).ToArray();
        Fragments = Native.ArrayAt<Fragment>(info.Fragments, info.FragmentCount);
        Damaged = Native.ArrayAt<IntPtr>(info.Damaged, info.DamagedCount).Select(Native.Text).ToArray();
        Burst = info.HasBurst ? info.Burst : (Vec3?)null;
        Native.glacisDestroy(id);
    }

    static Layer LayerOf(Native.Layer own) => new Layer { Name = Native.Text(own.Name),
                                                          Kind = own.Kind,
                                                          Result = own.Result,
                                                          Point = own.Point,
                                                          Normal = own.Normal,
                                                          AngleDeg = own.AngleDeg,
                                                          NominalMm = own.NominalMm,
                                                          PenetrationMm = own.PenetrationMm,
                                                          EffectiveMm = own.EffectiveMm >= 0 ? own.EffectiveMm
                                                                                             : (double?)null };
}

public sealed class Part {
    public string Name, Role;
    /// <summary>The id is as in an export's extras. The parent is an index into the parts, or -1.</summary>
    public int Id, Parent;
    public Vec3 Pivot;
}

public sealed class Weapon {
    public string Name;
    public double ReloadS;
    public int ShellCount;
}

/// <summary>A track, a module, or one of the crew.</summary>
public sealed class Box {
    public string Name, Kind, CrewRole;
    public double HitPoints;
}

public sealed class Vehicle : Handle {
    public readonly string Name;
    public readonly double HitPoints;
    public readonly Part[] Parts;
    public readonly Weapon[] Weapons;
    public readonly Box[] Boxes;

    /// <summary>A .gvehicle file.</summary>
    public Vehicle(string path, IReadOnlyDictionary<string, byte[]> files = null)
        : base(Load(Native.glacisVehicleLoad, path, files)) {
        var info = Native.At<Native.VehicleInfo>(Native.glacisVehicleInfo(Id));
        Name = Native.Text(info.Name);
        HitPoints = info.HitPoints;
        Parts = Array.ConvertAll(Native.ArrayAt<Native.PartInfo>(info.Parts, info.PartCount),
                                 own => new Part { Name = Native.Text(own.Name), Role = Native.Text(own.Role),
                                                   Id = own.Id, Parent = own.Parent, Pivot = own.Pivot });
        Weapons = Array.ConvertAll(
            Native.ArrayAt<Native.WeaponInfo>(info.Weapons, info.WeaponCount),
            own => new Weapon { Name = Native.Text(own.Name), ReloadS = own.ReloadS, ShellCount = own.ShellCount });
        Boxes = Array.ConvertAll(Native.ArrayAt<Native.BoxInfo>(info.Boxes, info.BoxCount),
                                 own => new Box { Name = Native.Text(own.Name), Kind = Native.Text(own.Kind),
                                                  CrewRole = Native.Text(own.CrewRole), HitPoints = own.HitPoints });
    }

    /// <summary>One of the shells that a weapon carries, which the caller disposes of.</summary>
    public Shell LoadShell(int index = 0, int weapon = 0) => new Shell(Native.glacisVehicleShell(Id, weapon, index));

    /// <summary>A straight shot, in the vehicle's space. With no seed, nothing is rolled.</summary>
    public Shot Shoot(Shell shell, Rules rules, Vec3 from, Vec3 direction, double rangeM = 100, double turretDeg = 0,
                      double gunDeg = 0, ulong? seed = null) {
        var probe =
            new Native.Probe { From = from,     Direction = direction, RangeM = rangeM,        TurretDeg = turretDeg,
                               GunDeg = gunDeg, Seed = seed ?? 0,      HasSeed = seed.HasValue };
        return new Shot(Native.glacisVehicleShoot(Id, shell.Id, rules.Id, ref probe));
    }
}

/// <summary>How one kind of shell moves in a steady wind, for a game that moves its own vehicles.</summary>
public sealed class Flight {
    Native.Flight flight;

    public Flight(Shell shell, Rules rules, Vec3 wind = default(Vec3)) {
        flight = new Native.Flight { Shell = shell.Id, Rules = rules.Id, Wind = wind };
    }

    public FlightState Launch(Vec3 muzzle, Vec3 direction) {
        Native.Check(Native.glacisFlightLaunch(ref flight, muzzle, direction, out FlightState state));
        return state;
    }

    public FlightState After(FlightState state, double seconds) {
        Native.Check(Native.glacisFlightAdvance(ref flight, seconds, ref state));
        return state;
    }

    /// <summary>The direction of the bore, with drop and lead. It throws if the target is out of reach.</summary>
    public Vec3 Aim(Vec3 muzzle, Vec3 target, Vec3 targetVelocity = default(Vec3)) {
        Native.Check(Native.glacisFlightAim(ref flight, muzzle, target, targetVelocity, out Vec3 direction));
        return direction;
    }
}

}
