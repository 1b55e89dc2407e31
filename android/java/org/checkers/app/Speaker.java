package org.checkers.app;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;

/**
 * Plays the cues through one track, which is opened at the first and paused between them. AAudio is not used: it is
 * unreliable on Android 8.0, and on later versions a stream that is closed just after it stops can crash.
 */
final class Speaker {
    /** AudioAttributes.FLAG_LOW_LATENCY, of API 24. */
    private static final int LOW_LATENCY = 0x100;

    private AudioTrack track;
    private boolean closed;

    /** Plays mono samples, and returns when they have been heard. Having no device is no error. */
    synchronized void play(short[] samples, int rate) {
        if (closed) {
            return;
        }
        if (track == null) {
            track = open(rate);
        }
        // A track that is lost, as when headphones go, is opened again for the next cue.
        if (track != null && (track.getState() != AudioTrack.STATE_INITIALIZED || !playToEnd(samples, rate))) {
            release();
        }
    }

    private boolean playToEnd(short[] samples, int rate) {
        // A track waits for a full buffer, and pausing drops what is left in it. Silence pushes the sound out.
        short[] silence = new short[track.getBufferSizeInFrames() + rate / 25];
        track.play();
        if (track.write(samples, 0, samples.length) < 0 || track.write(silence, 0, silence.length) < 0) {
            return false;
        }
        track.pause();
        track.flush();
        return true;
    }

    private static AudioTrack open(int rate) {
        int size = AudioTrack.getMinBufferSize(rate, AudioFormat.CHANNEL_OUT_MONO, AudioFormat.ENCODING_PCM_16BIT);
        if (size <= 0) {
            return null;
        }
        AudioAttributes use =
                new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).setFlags(LOW_LATENCY).build();
        AudioFormat format = new AudioFormat.Builder().setSampleRate(rate).setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
                .setEncoding(AudioFormat.ENCODING_PCM_16BIT).build();
        return new AudioTrack(use, format, size, AudioTrack.MODE_STREAM, AudioManager.AUDIO_SESSION_ID_GENERATE);
    }

    /** Waits for a cue that is playing, and plays no more. */
    synchronized void close() {
        closed = true;
        release();
    }

    private void release() {
        if (track != null) {
            track.release();
            track = null;
        }
    }
}
