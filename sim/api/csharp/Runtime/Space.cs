using System;
using System.Runtime.InteropServices;

namespace Glacis {

/// <summary>
/// A point or a direction in Unity's left-handed space, in metres. That is Glacis's space with X negated, which is
/// also what glTFast does to an exported model. So +X is a vehicle's right, and a level's west.
/// </summary>
[StructLayout(LayoutKind.Sequential)]
public struct Vec3 {
    // The fields are as the library has them, so that every struct can be passed as it is.
    double libraryX, y, z;

    public Vec3(double x, double y, double z) {
        libraryX = -x;
        this.y = y;
        this.z = z;
    }

    public double X => -libraryX;
    public double Y => y;
    public double Z => z;

    /// <summary>For coordinates that are read from the editor or from its files.</summary>
    public static Vec3 FromGlacis(double x, double y, double z) => new Vec3(-x, y, z);
    public override string ToString() => $"({X}, {Y}, {Z})";

#if UNITY_5_3_OR_NEWER
    public static implicit operator Vec3(UnityEngine.Vector3 v) => new Vec3(v.x, v.y, v.z);
    public static implicit operator UnityEngine.Vector3(Vec3 v) => new UnityEngine.Vector3((float)v.X, (float)v.Y,
                                                                                           (float)v.Z);
#endif
}

/// <summary>Where something is, and where its own axes point. A scaled thing's axes are scaled.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct Placement {
    Vec3 left, up, forward, position;

    public Vec3 Right => new Vec3(-left.X, -left.Y, -left.Z);
    public Vec3 Up => up;
    public Vec3 Forward => forward;
    public Vec3 Position => position;
    public Vec3 Scale => new Vec3(Length(left), Length(up), Length(forward));

    static double Length(Vec3 v) => Math.Sqrt(v.X * v.X + v.Y * v.Y + v.Z * v.Z);

#if UNITY_5_3_OR_NEWER
    public UnityEngine.Quaternion Rotation => UnityEngine.Quaternion.LookRotation(forward, up);
    public UnityEngine.Matrix4x4 Matrix => UnityEngine.Matrix4x4.TRS(position, Rotation, Scale);
#endif
}

}
