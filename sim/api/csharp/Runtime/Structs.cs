// The structs of glacis.h that a game reads. The comments in that header are the reference.

using System;
using System.Runtime.InteropServices;

namespace Glacis {

public enum Outcome { Miss, Passed, Stopped, Ricochet, Penetration }
public enum Kill { None, Mobility, Firepower, Catastrophic }
public enum LayerKind { Main, Spaced, Track, Module }
public enum LayerResult { Penetrated, Stopped, Ricochet }
public enum Struck { Nothing, Unit, Terrain, Water, Tree, Prop, Building }
public enum EventKind { Firing, ArmourHit, GroundHit, Splash, Splinters, Creak, Crash, Wreck, Burst, Drowning }

/// <summary>A C bool, which is one byte.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct Flag {
    byte value;

    public static implicit operator bool(Flag flag) => flag.value != 0;
    public static implicit operator Flag(bool isSet) => new Flag { value = (byte)(isSet ? 1 : 0) };
    public override string ToString() => (value != 0).ToString();
}

[StructLayout(LayoutKind.Sequential)]
public struct Fragment {
    public Vec3 From, To;
}

[StructLayout(LayoutKind.Sequential)]
public struct FlightState {
    public double TimeS;
    public Vec3 Position, Velocity;
}

[StructLayout(LayoutKind.Sequential)]
public struct Sight {
    public double ClearM;
    public Struck Blocker;
    public int Trees;
}

[StructLayout(LayoutKind.Sequential)]
public struct WorldEvent {
    public Vec3 At, Direction;
    public long Shell;
    public EventKind Kind;
    public int Unit;
    public Flag IsBullet;
}

[StructLayout(LayoutKind.Sequential)]
public struct UnitState {
    public Placement Hull;
    public Vec3 Velocity;
    public double TurretDeg, GunDeg, HitPoints, LeftTrackM, RightTrackM;
    public Kill Kill;
    public int Team;
    public Flag IsDestroyed, IsRemoved;
    /// <summary>For a unit that a trigger sent in, the unit whose vehicle it has. Otherwise -1.</summary>
    public int CopyOf;
}

public enum Ending { None, Capture, Elimination, TimeLimit, Trigger }

[StructLayout(LayoutKind.Sequential)]
public struct Match {
    public double TimeLimitS, CaptureS;
    public Ending Ending;
    public int Winner;
    public Flag IsOn;
}

[StructLayout(LayoutKind.Sequential)]
public struct TeamScore {
    public double HeldS;
    public int Team, UnitsLeft;
}

[StructLayout(LayoutKind.Sequential)]
public struct WeaponState {
    public Vec3 Muzzle, Direction;
    public double ReloadS;
    public int RoundsLeft;
    public Flag CanFire;
}

[StructLayout(LayoutKind.Sequential)]
public struct BoxState {
    public double HitPoints;
    public Flag IsBroken, IsBurning;
}

/// <summary>Its kind can be read for as long as its world lasts.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct MovedProp {
    IntPtr kind;
    public Vec3 StoodAt;
    public Placement Placement;

    public string Kind => Native.Text(kind);
}

[StructLayout(LayoutKind.Sequential)]
public struct FiredShell {
    public Vec3 Position, Velocity;
    public double RangeM;
    public Struck Struck;
    public int Shooter, Weapon, Victim;
    public Flag IsFlying;
}

}
