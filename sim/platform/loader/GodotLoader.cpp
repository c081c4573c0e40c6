// On Linux, Godot loads this small library, which loads the add-on so that it binds to its own libraries first.
// Otherwise a Godot that links another version of Embree or Recast, as Debian's does, would be called in their place.

#include <dlfcn.h>

#include <cstdio>
#include <string>

extern "C" [[gnu::visibility("default")]] bool glacisStartInGodot(void* find, void* library, void* initialisation) {
    static const char inThisLibrary = 0;
    Dl_info own{};
    dladdr(&inThisLibrary, &own);
    const std::string path = own.dli_fname;
    void* addOn = dlopen((path.substr(0, path.rfind('/') + 1) + "libglacis-godot.so").c_str(),
                         RTLD_NOW | RTLD_DEEPBIND | RTLD_NODELETE);
    if (addOn == nullptr) {
        std::fprintf(stderr, "The Glacis add-on cannot be loaded: %s\n", dlerror());
        return false;
    }
    return reinterpret_cast<decltype(&glacisStartInGodot)>(dlsym(addOn, "glacisStartInGodot"))(find, library,
                                                                                               initialisation);
}
