#pragma once

#include "editor/play/PlaySession.h"

namespace glacis {

/// Synthesises what a run sounds like from where its camera is.
class SoundMixer {
public:
    static constexpr int samplesPerS = 22'050;

    /// Starts a sound for each event that the run has passed since it was last asked, and follows the engine.
    void listen(const PlaySession& session);
    void start(const WorldEvent& event, double distanceM);
    /// The next samples, from -1 to 1.
    std::vector<float> mix(std::size_t count);

private:
    struct Voice {
        WorldEvent event;
        double gain = 0;
        double ageS = 0; ///< Below 0 while it is on its way.
        double rumble = 0;
    };

    double sampleOf(Voice& voice);

    std::vector<Voice> voices_;
    Random noise_{1};
    double heardS_ = 0;
    Vec2 wantedEngine_{0}; ///< Its gain, and its beats a second.
    Vec2 engine_{0};
    double enginePhase_ = 0;
};

} // namespace glacis
