#pragma once

#include "editor/play/Sounds.h"

class QAudioSink;
class QIODevice;

namespace glacis {

/// Plays a run's sounds. With no audio device it does nothing.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Call for each frame. It falls silent by itself once it is no longer called.
    void play(const PlaySession& session);

private:
    SoundMixer mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
};

} // namespace glacis
