package mock;

import android.app.Activity;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The link to the process that runs the app's library: android/mock/link.c is the other end. Each of its threads has a
 * connection and a thread here. The main threads take turns, and so act as one.
 */
public final class Library {
    /** Each activity, by the number that the library's process knows it by. */
    public static final List<Activity> activities = new CopyOnWriteArrayList<>();
    private static Library main;

    private final BufferedReader in;
    private final PrintStream out;

    private Library(SocketChannel channel) {
        in = new BufferedReader(new InputStreamReader(Channels.newInputStream(channel)));
        out = new PrintStream(Channels.newOutputStream(channel));
    }

    static void connect() throws IOException {
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        server.bind(UnixDomainSocketAddress.of("link"));
        main = new Library(server.accept());
        new Thread(() -> {
            try {
                while (true) new Thread(new Library(server.accept())::serve).start();
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }).start();
    }

    /** Has the library's main thread obey a command, and returns its state. */
    public static String obey(String command) {
        Rules.mainThread(command);
        main.out.println(command);
        String state = main.serve();
        // Without its library the process is dead.
        if (state == null) Runtime.getRuntime().halt(1);
        return state;
    }

    /** Answers the other thread until it has done what it was told, or ends. */
    private String serve() {
        try {
            for (String line; (line = in.readLine()) != null; ) {
                if (line.startsWith("ok ")) return line.substring(3);
                Rules.activity.incrementAndGet();
                String[] words = line.split(" ");
                out.println(words[0].equals("unhandled") ? Input.unhandled(words) : call(words));
            }
        } catch (IOException ended) {
            // The process was killed.
        } catch (ReflectiveOperationException error) {
            Rules.require(false, error.toString());
        }
        return null;
    }

    /** "call ACTIVITY NAME SIGNATURE ARGUMENT...". */
    private static String call(String[] words) throws IOException, ReflectiveOperationException {
        Activity activity = activities.get(Integer.parseInt(words[1]));
        MethodType type = MethodType.fromMethodDescriptorString(words[3], null);
        Method method = activity.getClass().getMethod(words[2], type.parameterArray());
        Rules.require(method.getReturnType() == type.returnType(), method + " is not " + words[3]);
        Object[] arguments = new Object[type.parameterCount()];
        for (int i = 0; i < arguments.length; i++) arguments[i] = decode(type.parameterType(i), words[4 + i].substring(1));
        if (!words[2].equals("nextEvent")) Rules.report("library " + words[2]);
        try {
            String result = (String) method.invoke(activity, arguments);
            return result == null ? "null" : "string " + encode(result);
        } catch (InvocationTargetException thrown) {
            Rules.require(thrown.getCause() instanceof Exception, thrown.getCause().toString());
            return "throw " + encode(thrown.getCause().toString());
        }
    }

    private static Object decode(Class<?> type, String word) throws IOException {
        if (type == int.class) return Integer.valueOf(word);
        if (type == boolean.class) return !word.equals("0");
        if (type == String.class) return fromModifiedUtf8(HexFormat.of().parseHex(word));
        int[] numbers = Arrays.stream(word.split(",")).filter(number -> !number.isEmpty()).mapToInt(Integer::parseInt).toArray();
        if (type == int[].class) return numbers;
        short[] shorts = new short[numbers.length];
        for (int i = 0; i < shorts.length; i++) shorts[i] = (short) numbers[i];
        return shorts;
    }

    // Java's data streams use JNI's encoding, after two bytes of length. That limits a string to 64 KB.

    private static String fromModifiedUtf8(byte[] text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Rules.require(text.length < 1 << 16, "the mock cannot carry so long a string");
        new DataOutputStream(bytes).writeShort(text.length);
        bytes.write(text);
        return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())).readUTF();
    }

    private static String encode(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeUTF(text);
        return HexFormat.of().formatHex(bytes.toByteArray(), 2, bytes.size());
    }
}
