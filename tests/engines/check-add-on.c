// Stands in for Godot on Windows as far as loading the add-on and calling its entry point.

#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

typedef struct {
    int lowestLevel;
    void* userData;
    void* start;
    void* stop;
} Initialisation;

int main(int argc, char** argv) {
    const HMODULE addOn = argc > 1 ? LoadLibraryA(argv[1]) : NULL;
    bool (*entry)(void*, void*, Initialisation*) =
        addOn != NULL ? (void*)GetProcAddress(addOn, "glacisStartInGodot") : NULL;
    Initialisation initialisation = {0};
    if (entry == NULL || !entry(NULL, NULL, &initialisation) || initialisation.start == NULL) {
        fprintf(stderr, "The add-on does not load: error %lu\n", GetLastError());
        return 1;
    }
    return 0;
}
