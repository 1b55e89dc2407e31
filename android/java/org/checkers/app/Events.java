package org.checkers.app;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** What the activity has to tell the library. crates/platform/src/android/events.rs lists the events, and waits for them. */
final class Events {
    private static final String END = "";

    private final BlockingQueue<String> queue = new LinkedBlockingQueue<>();

    void send(String event) {
        queue.add(event);
    }

    void end() {
        queue.add(END);
    }

    /** Waits for the next event. It is null once the activity is destroyed. */
    String next() throws InterruptedException {
        String event = queue.take();
        return event.equals(END) ? null : event;
    }
}
