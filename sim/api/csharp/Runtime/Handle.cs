using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Glacis {

/// <summary>Something that the library holds until this is disposed of. It is not freed by the garbage
/// collector.</summary>
public abstract class Handle : IDisposable {
    internal readonly ulong Id;

    internal Handle(ulong id) {
        Native.Check(id != 0);
        Id = id;
    }

    public void Dispose() => Native.glacisDestroy(Id);

    internal static ulong Load(Func<byte[], Native.File[], int, ulong> load, string path,
                               IReadOnlyDictionary<string, byte[]> files) {
        using (var pins = new Pins()) {
            Native.File[] list = files
                                     ?.Select(file => new Native.File { Path = pins.Add(Native.Utf8(file.Key)),
                                                                        Bytes = pins.Add(file.Value),
                                                                        Size = (UIntPtr)file.Value.Length })
                                     .ToArray();
            return load(Native.Utf8(path), list, list?.Length ?? 0);
        }
    }
}

/// <summary>Keeps arrays in place while the library reads them.</summary>
sealed class Pins : IDisposable {
    readonly List<GCHandle> pinned = new List<GCHandle>();

    public IntPtr Add(Array array) {
        pinned.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
        return pinned.Last().AddrOfPinnedObject();
    }

    public void Dispose() => pinned.ForEach(pin => pin.Free());
}

}
