package android.media;

import mock.Rules;

public final class AudioFormat {
    public static class Builder {
        public Builder setChannelMask(int mask) { Rules.require(mask == 4, "the samples are mono"); return this; }
        public Builder setEncoding(int encoding) { Rules.require(encoding == 2, "the samples have 16 bits"); return this; }
        public Builder setSampleRate(int rate) { return this; }
        public AudioFormat build() { return new AudioFormat(); }
    }
}
