#pragma once

#include <unistd.h>

#include <fstream>
#include <string>

namespace glacis::bench {

/// What a process and its children hold in memory now.
inline double residentMb(const std::string& process) {
    double sizePages = 0;
    double residentPages = 0;
    std::ifstream("/proc/" + process + "/statm") >> sizePages >> residentPages;
    double mb = residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
    std::ifstream children("/proc/" + process + "/task/" + process + "/children");
    for (std::string child; children >> child;) {
        mb += residentMb(child);
    }
    return mb;
}

/// What all of a process's threads have used so far.
inline double processorSeconds(const std::string& process) {
    constexpr int fieldsBeforeTimes = 13;
    std::ifstream stat("/proc/" + process + "/stat");
    std::string skipped;
    for (int field = 0; field < fieldsBeforeTimes; ++field) {
        stat >> skipped;
    }
    double userTicks = 0;
    double systemTicks = 0;
    stat >> userTicks >> systemTicks;
    return (userTicks + systemTicks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

} // namespace glacis::bench
