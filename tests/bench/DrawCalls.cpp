// Qt asks glXGetProcAddress for each OpenGL function. This one answers first, and hands out each draw function
// behind a counter.

#include "tests/bench/DrawCalls.h"

#include <QtGui/qopengl.h>
#include <dlfcn.h>

#include <atomic>
#include <map>
#include <string>

namespace glacis::bench {
namespace {

using GlFunction = void (*)();

std::atomic<std::size_t> drawCalls = 0;

/// `Tag` tells apart the functions that have the same parameters.
template <int Tag, typename... Parameters>
GlFunction behindCounter(GlFunction real) {
    static void (*target)(Parameters...) = nullptr;
    target = reinterpret_cast<decltype(target)>(real);
    return reinterpret_cast<GlFunction>(+[](Parameters... arguments) {
        ++drawCalls;
        target(arguments...);
    });
}

GlFunction findGlFunction(const GLubyte* name) {
    using Data = const void*;
    static const std::map<std::string, GlFunction (*)(GlFunction)> counters{
        {"glDrawArrays", behindCounter<0, GLenum, GLint, GLsizei>},
        {"glDrawArraysInstanced", behindCounter<0, GLenum, GLint, GLsizei, GLsizei>},
        {"glDrawArraysInstancedBaseInstance", behindCounter<0, GLenum, GLint, GLsizei, GLsizei, GLuint>},
        {"glDrawElements", behindCounter<0, GLenum, GLsizei, GLenum, Data>},
        {"glDrawElementsBaseVertex", behindCounter<0, GLenum, GLsizei, GLenum, Data, GLint>},
        {"glDrawElementsInstanced", behindCounter<1, GLenum, GLsizei, GLenum, Data, GLsizei>},
        {"glDrawElementsInstancedBaseVertex", behindCounter<0, GLenum, GLsizei, GLenum, Data, GLsizei, GLint>},
        {"glDrawElementsInstancedBaseVertexBaseInstance",
         behindCounter<0, GLenum, GLsizei, GLenum, Data, GLsizei, GLint, GLuint>}};
    static const auto real = reinterpret_cast<GlFunction (*)(const GLubyte*)>(dlsym(RTLD_NEXT, "glXGetProcAddressARB"));
    const auto counter = counters.find(reinterpret_cast<const char*>(name));
    return counter != counters.end() ? counter->second(real(name)) : real(name);
}

} // namespace

std::size_t drawCallCount() {
    return drawCalls;
}

extern "C" GlFunction glXGetProcAddress(const GLubyte* name) {
    return findGlFunction(name);
}

extern "C" GlFunction glXGetProcAddressARB(const GLubyte* name) {
    return findGlFunction(name);
}

} // namespace glacis::bench
