#include "editor/play/Sounds.h"

#include <numbers>

namespace glacis {
namespace {

/// Filtered noise and a falling tone, which die away together.
struct Timbre {
    double noiseHz = 0;
    double noise = 0;
    double toneHz = 0;
    double tone = 0;
    double fadeS = 0;
};

constexpr std::array<Timbre, 11> timbres{{{900, 1.6, 62, 0.7, 0.35},
                                          {5000, 0.4, 1150, 0.5, 0.16},
                                          {450, 1.3, 48, 0.4, 0.25},
                                          {3800, 0.5, 0, 0, 0.4},
                                          {2600, 0.6, 320, 0.15, 0.08},
                                          {700, 0.1, 190, 0.22, 0.35},
                                          {1300, 0.7, 55, 0.25, 0.3},
                                          {380, 2.2, 40, 0.8, 0.9},
                                          {520, 2, 46, 0.7, 0.5},
                                          {600, 0.4, 90, 0.1, 0.6},
                                          {3200, 0.5, 240, 0.15, 0.035}}};

const Timbre& timbreOf(const WorldEvent& event) {
    return event.isBullet ? timbres.back() : timbres[static_cast<std::size_t>(event.kind)];
}

} // namespace

void SoundMixer::start(const WorldEvent& event, double distanceM) {
    constexpr double soundMps = 340;
    constexpr std::size_t mostVoices = 24;
    if (voices_.size() < mostVoices) {
        voices_.push_back({event, 30 / (30 + distanceM), -distanceM / soundMps});
    }
}

void SoundMixer::listen(const PlaySession& session) {
    const Vec3 earM = session.levelSession.view.camera.eye();
    const double timeS = session.playback.timeS();
    const double fromS = std::exchange(heardS_, timeS);
    const std::deque<WorldEvent>& events = session.playback.events();
    // A jump in time is silent.
    for (auto event = std::ranges::lower_bound(events, fromS, {}, &WorldEvent::timeS);
         timeS - fromS < 0.6 && event != events.end() && event->timeS < timeS; ++event) {
        start(*event, glm::distance(event->at.origin, earM));
    }
    const UnitState& state = session.heroState();
    const double effort = std::min(glm::length(state.velocityMps) / 14 + std::abs(session.hero().throttle) * 0.3 +
                                       std::abs(session.hero().steer) * 0.2,
                                   1.0);
    const bool runs = !session.playback.isPaused && !state.wreckedAtS;
    wantedEngine_ = {runs ? (0.08 + 0.1 * effort) * 30 / (30 + glm::distance(state.hull.translation, earM)) : 0,
                     28 + 46 * effort};
}

double SoundMixer::sampleOf(Voice& voice) {
    const Timbre& timbre = timbreOf(voice.event);
    const double ageS = voice.ageS += 1.0 / samplesPerS;
    if (ageS < 0) {
        return 0;
    }
    // From afar, only the low part of it arrives.
    voice.rumble +=
        (noise_.between(-1, 1) - voice.rumble) * std::min(timbre.noiseHz * (0.3 + voice.gain) * 4 / samplesPerS, 1.0);
    const double tone = std::sin(2 * std::numbers::pi * timbre.toneHz * ageS / (1 + 0.3 * ageS));
    return (voice.rumble * timbre.noise + tone * timbre.tone) * voice.gain * std::min(ageS * 500, 1.0) *
           std::exp(-ageS / timbre.fadeS);
}

std::vector<float> SoundMixer::mix(std::size_t count) {
    std::vector<float> samples(count);
    for (float& sample : samples) {
        engine_ += (wantedEngine_ - engine_) * (6.0 / samplesPerS);
        enginePhase_ = glm::fract(enginePhase_ + engine_.y / samplesPerS);
        double sum = engine_.x * std::exp(-enginePhase_ * 4) *
                     (std::sin(enginePhase_ * 6 * std::numbers::pi) + noise_.between(-0.25, 0.25));
        std::ranges::for_each(voices_, [&](Voice& voice) { sum += sampleOf(voice); });
        sample = static_cast<float>(std::tanh(sum));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.ageS > timbreOf(voice.event).fadeS * 7; });
    return samples;
}

} // namespace glacis
