// <aaudio/AAudio.h>, for blocking output. Closing a stream reports the loudest sample that would have been heard.
#include "phone.h"

enum { OK = 0, UNAVAILABLE = -889, FORMAT_PCM_I16 = 1, RATE = 48000, BUFFERED_FRAMES = 960 };

typedef struct {
    int channels, format, peak;
    int silence; // Frames since the last sound.
    bool started;
} Stream;

atomic_bool audio_missing;

// A builder is the stream that it would open.
int32_t AAudio_createStreamBuilder(Stream **builder) { return *builder = calloc(1, sizeof(Stream)), OK; }
int32_t AAudioStreamBuilder_delete(Stream *builder) { return free(builder), OK; }
void AAudioStreamBuilder_setChannelCount(Stream *builder, int32_t channels) { builder->channels = channels; }
void AAudioStreamBuilder_setFormat(Stream *builder, int32_t format) { builder->format = format; }
void AAudioStreamBuilder_setPerformanceMode(Stream *builder, int32_t mode) {}

int32_t AAudioStreamBuilder_openStream(Stream *builder, Stream **stream) {
    if (audio_missing) return report("sound unavailable"), UNAVAILABLE;
    *stream = memcpy(malloc(sizeof *builder), builder, sizeof *builder);
    return OK;
}

int32_t AAudioStream_getSampleRate(Stream *stream) { return RATE; }
int32_t AAudioStream_getBufferSizeInFrames(Stream *stream) { return BUFFERED_FRAMES; }
int32_t AAudioStream_requestStart(Stream *stream) { return stream->started = true, OK; }
int32_t AAudioStream_requestStop(Stream *stream) { return stream->started = false, OK; }

int32_t AAudioStream_write(Stream *stream, const int16_t *samples, int32_t frames, int64_t timeout) {
    require(stream->started && stream->channels == 1 && stream->format == FORMAT_PCM_I16, "the stream is not ready");
    for (int i = 0; i < frames; i++) {
        if (abs(samples[i]) > stream->peak) stream->peak = abs(samples[i]);
        stream->silence = samples[i] ? 0 : stream->silence + 1;
    }
    return frames;
}

int32_t AAudioStream_close(Stream *stream) {
    require(stream->silence >= BUFFERED_FRAMES, "a stream was closed with sound still in its buffer");
    report("sound %d", stream->peak);
    return free(stream), OK;
}
