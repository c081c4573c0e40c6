#include "editor/play/ui/Speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace glacis {

Speaker::Speaker() {
    QAudioFormat format;
    format.setSampleRate(SoundMixer::samplesPerS);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); !device.isNull()) {
        sink_ = std::make_unique<QAudioSink>(device, format);
        // Enough to last through a slow frame.
        sink_->setBufferSize(format.bytesForDuration(180'000));
        stream_ = sink_->start();
    }
}

Speaker::~Speaker() = default;

void Speaker::play(const PlaySession& session) {
    if (stream_ != nullptr && sink_->state() != QAudio::StoppedState) {
        mixer_.listen(session);
        const std::vector<float> samples =
            mixer_.mix(static_cast<std::size_t>(std::max<qsizetype>(sink_->bytesFree(), 0)) / sizeof(float));
        stream_->write(reinterpret_cast<const char*>(samples.data()), std::ssize(std::as_bytes(std::span(samples))));
    }
}

} // namespace glacis
