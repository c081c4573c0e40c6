// Plays duel.gtrial through the C# binding, in Unity's space. It prints what check.c does, and then a straight shot.

using System;
using System.IO;
using System.Linq;
using Glacis;

static class Duel {
    static void Check(bool holds, string what) {
        if (!holds) {
            throw new Exception(what);
        }
    }

    static void Main() {
        var files = Directory.GetFiles("tank.gvehicle.data")
                        .Append("tank.gvehicle")
                        .ToDictionary(path => path, File.ReadAllBytes);
        var tank = new Vehicle("tank.gvehicle", files);
        var level = new Level("range.glevel");
        var rules = new Rules("realistic");
        var shell = tank.LoadShell();
        var world = new World(level, rules, 5);
        int gunner = world.Add(tank, new UnitStart { Name = "Gunner", At = new Vec3(-192, 0, 400), YawDeg = 180 });
        int target = world.Add(tank, new UnitStart { Name = "Target", At = new Vec3(-180, 0, 200), YawDeg = 270 });
        world.AimAt(gunner, target);
        world.Drive(target, 0.3, 0);
        Check(Enumerable.Range(0, 600).Sum(step => world.Step().Length) == 0, "nothing happens before the shot");
        world.Fire(gunner, shell);
        WorldEvent[] events = Enumerable.Range(0, 240).SelectMany(step => world.Step()).ToArray();
        Check(events.Single(each => each.Kind == EventKind.ArmourHit).Unit == target, "the target is hit");

        Placement hull = world.Unit(target).Hull;
        Console.WriteLine(
            $"{world.StateHash:x16}\n{world.ShotOf(0).Outcome.ToString().ToLower()}\n{-hull.Position.X:F9} {hull.Position.Z:F9}");
        // A yaw of 270° in Unity faces -X, and has +Z on its right.
        Check(hull.Forward.X < -0.99 && hull.Right.Z > 0.99, "the hull's axes are Unity's");
        Check(world.Parts(target).Length == tank.Parts.Length, "each part is placed");
        Check(tank.Parts.Single(part => part.Name == "Right track").Role == "track", "the parts are listed");
        Check(world.Boxes(target).Length == tank.Boxes.Length && world.Weapons(gunner)[0].ReloadS > 1,
              "the gun reloads");
        Check(world.Shell(0).Victim == target && level.HeightAt(-192, 400) != null && level.HeightAt(192, 400) == null,
              "X is negated");

        var flight = new Flight(shell, rules);
        Vec3 bore = flight.Aim(new Vec3(0, 0, 0), new Vec3(500, 0, 0));
        Check(flight.After(flight.Launch(new Vec3(0, 0, 0), bore), 0.5).Position.X > 300,
              "a shell flies as it is aimed");
        Shot shot = tank.Shoot(shell, rules, new Vec3(20, 1.3, 0.5), new Vec3(-1, 0, 0));
        Check(shot.Layers[0].Point.X > 1 && shot.Fragments.Length > 0, "a shot from +X meets the right side");
        Console.WriteLine(string.Join(",", shot.Damaged));

        world.Dispose();
        try {
            world.Step();
        } catch (GlacisException) {
            return;
        }
        Check(false, "a world that is gone refuses to step");
    }
}
