package android.media;

import java.util.concurrent.atomic.AtomicInteger;
import mock.Device;
import mock.Rules;

/** Pausing reports the loudest sample that would have been heard. */
public class AudioTrack {
    public static final AtomicInteger open = new AtomicInteger();
    private static final int BUFFERED_FRAMES = 960, ERROR = -1, ERROR_DEAD_OBJECT = -6;

    private boolean playing, released;
    private int peak, silence;

    public static int getMinBufferSize(int rate, int channels, int encoding) { return Device.hasSound ? 2 * BUFFERED_FRAMES : ERROR; }

    public AudioTrack(AudioAttributes use, AudioFormat format, int size, int mode, int session) {
        Rules.call("openTrack");
        open.incrementAndGet();
    }

    public int getState() { return 1; }
    public int getBufferSizeInFrames() { return BUFFERED_FRAMES; }
    public void play() { playing = true; }
    public void flush() { peak = 0; }

    public int write(short[] samples, int start, int count) {
        Rules.require(playing && !released && !Rules.onMainThread(), "writing would block");
        if (!Device.hasSound) return ERROR_DEAD_OBJECT;
        for (int i = start; i < start + count; i++) {
            peak = Math.max(peak, Math.abs(samples[i]));
            silence = samples[i] == 0 ? silence + 1 : 0;
        }
        return count;
    }

    public void pause() {
        Rules.require(silence >= BUFFERED_FRAMES, "a track was paused with sound still in its buffer");
        Rules.report("sound " + peak);
        playing = false;
    }

    public void release() {
        released = true;
        open.decrementAndGet();
    }
}
