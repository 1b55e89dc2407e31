package android.os;

import mock.Rules;

public class Build {
    public static class VERSION {
        /** A test can make it lie. */
        public static final int SDK_INT = Integer.getInteger("claimed-api", Rules.API_LEVEL);
    }
}
