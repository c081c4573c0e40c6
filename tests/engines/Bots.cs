// Lets the bots of field.glevel fight for 30 s through the C# binding, and prints the state hash and how the match
// stands.

using System;
using System.Linq;
using Glacis;

static class Bots {
    static void Main() {
        var level = new Level("field.glevel");
        var tank = new Vehicle("tank.gvehicle");
        var world = new World(level, null, 3);
        foreach (LevelUnit unit in level.Units) {
            world.Add(tank, unit);
        }
        while (world.TimeS < 30 - World.StepS / 2) {
            world.Step();
        }
        string teams = string.Join(",", world.Teams().Select(score => score.Team));
        Console.WriteLine($"{world.StateHash:x16} {world.UnitCount} {world.Match.Ending} {teams}");
    }
}
