package banrye;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs a Java or Kotlin program again and again, with new classes and new streams each time. The arguments are a
 * folder of classes and the main one, or a jar. See launcher/host.py for what is said on descriptors 3 and 4.
 */
public final class Host {
    /** What a program may name: nothing that keeps state in this JVM, or reaches past the standard streams. */
    private static final Pattern ALLOWED = Pattern.compile(
        "kotlin/.*|java/(math|text|nio/charset|util/(function|regex|stream|concurrent/atomic))/.*"
        + "|java/lang/(invoke|runtime)/.*|java/(lang|util|io)/[\\w$]+\\..*|java/nio/\\w*Buffer\\..*"
        + "|java/(lang/reflect/Array|util/concurrent/ThreadLocalRandom|awt/Point)\\..*");
    private static final Pattern FORBIDDEN = Pattern.compile(
        "java/lang/(Runtime|Process\\w*|ClassLoader|Module\\w*|Package|SecurityManager|StackWalker|ThreadGroup)\\..*"
        + "|java/lang/System\\.(?!(in|out|err|exit|arraycopy|currentTimeMillis|nanoTime|lineSeparator|getProperty"
        + "|getenv|gc|setOut)$).*|java/lang/Class\\.(?!(desiredAssertionStatus|get(Simple)?Name|getComponentType|isArray)$).*"
        + "|java/lang/Thread\\.(?!(<init>|start|run|join|currentThread|setName|setPriority"
        + "|setDefaultUncaughtExceptionHandler)$).*"  // which this host's thread group never asks
        + "|java/lang/invoke/MethodHandles.*|java/lang/String\\.intern|java/\\w+/\\w+\\.setDefault"
        // Many templates can read a file for trying things at home. By its name, that leaves nothing behind.
        + "|java/io/(?!File(Reader|InputStream)?\\.<init>)(File\\w*(?<!Exception)|RandomAccessFile|Console|Object\\w+Stream)\\..*"
        + "|java/util/(Timer\\w*|ServiceLoader|ResourceBundle)\\..*|.*\\.parallel\\w*"
        + "|kotlin/(reflect|coroutines|concurrent/Timers|io/(Files|path)).*");

    private static final Map<String, byte[]> classes = new HashMap<>();
    /** Of the current run, which ends at System.exit or when all of its threads have. */
    private static volatile boolean exited, failed;
    private static final ThreadGroup threads = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            failed |= !exited;
        }
    };

    /** A standard output that a program may close, and that takes nothing after System.exit. */
    private static final class Output extends FileOutputStream {
        private boolean closed;

        Output(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void write(int single) throws IOException {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            if (closed) throw new IOException("Stream Closed");
            if (!exited) super.write(bytes, from, count);
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    /** Which of the bytes left here a real exit would lose depends on the JVM's version. */
    private static final class Buffer extends BufferedOutputStream {
        Buffer(OutputStream out) {
            super(out);
        }

        boolean isEmpty() {
            return count == 0;
        }
    }

    /** The program's calls of System.exit come here. */
    public static void exit(int status) {
        failed |= status != 0 && !exited;
        exited = true;
        throw new Error("exit");
    }

    /** Its calls of IO.readln come to these, since that class keeps the first standard input for good. */
    private static BufferedReader lines;

    public static synchronized String readln() {
        if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try {
            return lines.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(
            new InputStreamReader(new FileInputStream("/dev/fd/3"), StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/4"), true);
        String main = args.length > 1 ? args[1] : null;
        ClassLoader shared = Host.class.getClassLoader();
        boolean fit;
        if (main != null) {
            fit = readFolder(Paths.get(args[0]));
        } else try (JarFile jar = new JarFile(args[0])) {
            main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            shared = new java.net.URLClassLoader(new java.net.URL[] {new File(args[0]).toURI().toURL()}, shared);
            fit = readJar(jar);
        }
        replies.print(fit ? "ready\n" : "unfit\n");
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split("\0", -1);
            replies.print(run(shared, main, Arrays.copyOf(words, words.length - 1)) + "\n");
        }
        Runtime.getRuntime().halt(0);
    }

    private static String run(ClassLoader shared, String main, String[] args) throws Exception {
        exited = failed = false;
        lines = null;
        Buffer output = new Buffer(new Output(FileDescriptor.out));
        System.setOut(new PrintStream(output, true));
        System.setErr(new PrintStream(new Buffer(new Output(FileDescriptor.err)), true));
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}  // the buffer around it refuses to read on
        }));
        ClassLoader loader = new Loader(shared);
        Thread first = new Thread(threads, () -> {
            try {
                start(loader.loadClass(main), args);
            } catch (ReflectiveOperationException error) {
                failed |= !exited;
            }
        }, "main");
        first.start();
        first.join();
        for (Thread[] living = new Thread[1]; threads.enumerate(living) > 0; living[0].join()) {
            if (living[0].isDaemon()) return "unfit";
        }
        return failed || !output.isEmpty() ? "failed" : "done 0";
    }

    /** As the JVM does: a main with arguments comes before one without, and need not be static. See JLS 12.1.4. */
    private static void start(Class<?> main, String[] args) throws ReflectiveOperationException {
        Method method = mainOf(main, String[].class);
        if (method == null) method = mainOf(main);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = main.getDeclaredConstructor();
            if (Modifier.isPrivate(constructor.getModifiers())) throw new InstantiationException();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.setAccessible(true);  // neither it nor its class need be public
        method.invoke(instance, method.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    private static Method mainOf(Class<?> owner, Class<?>... parameters) {
        if (owner == null) return null;
        try {
            Method method = owner.getDeclaredMethod("main", parameters);
            return Modifier.isPrivate(method.getModifiers()) || method.getReturnType() != void.class ? null : method;
        } catch (NoSuchMethodException absent) {
            return mainOf(owner.getSuperclass(), parameters);
        }
    }

    private static final class Loader extends ClassLoader {
        Loader(ClassLoader shared) {
            super(shared);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name.replace('.', '/') + ".class");
            if (code == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    private static boolean readFolder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : (Iterable<Path>) paths::iterator) {
                String name = folder.relativize(path).toString();
                if (name.endsWith(".class")) classes.put(name, Files.readAllBytes(path));
            }
        }
        return adaptAll();
    }

    /** Kotlin's library is shared between runs, but for the package that buffers standard input. */
    private static boolean readJar(JarFile jar) throws IOException {
        for (JarEntry entry : Collections.list(jar.entries())) {
            String name = entry.getName();
            if (!name.endsWith(".class") || name.matches("(kotlin/(?!io/)|org/(jetbrains|intellij)/|META-INF/).*")) continue;
            byte[] code = new byte[(int) entry.getSize()];
            new DataInputStream(jar.getInputStream(entry)).readFully(code);
            classes.put(name, code);
        }
        return adaptAll();
    }

    private static boolean adaptAll() throws IOException {
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            if (each.getKey().startsWith("kotlin/") || each.getKey().equals("module-info.class")) continue;
            byte[] adapted = adapt(each.getValue());
            if (adapted == null) return false;
            each.setValue(adapted);
        }
        return true;
    }

    /** The class with System.exit and IO.readln pointing here, or null if it names what it must not. See JVMS 4.4. */
    private static byte[] adapt(byte[] code) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(code);
        int count = bytes.getChar(8), end = 10;
        int[] place = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = code[place[index] = end];
            if (tag == 1) end += 3 + bytes.getChar(end + 1);
            else if (tag == 5 || tag == 6) { end += 9; index++; }
            else end += tag == 15 ? 4 : tag == 7 || tag == 8 || tag == 16 || tag >= 19 ? 3 : 5;
        }
        for (int at : place) {
            if (at == 0 || code[at] < 9 || code[at] > 11) continue;  // not a field or a method
            String owner = name(bytes, place, bytes.getChar(at + 1));
            String member = name(bytes, place, bytes.getChar(at + 3));
            String full = owner + "." + member;
            if (owner.startsWith("[")) continue;
            if (classes.containsKey(owner + ".class") && !owner.startsWith("kotlin/")) {
                if (member.equals("setDaemon")) return null;
            } else if (!ALLOWED.matcher(full).matches() || FORBIDDEN.matcher(full).matches()) {
                return null;
            }
            if (full.matches("java/lang/(System\\.exit|IO\\.readln)")) bytes.putChar(at + 1, (char) (count + 1));
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream adapted = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(adapted);
        out.write(code, 0, end);
        out.write(1);
        out.writeUTF("banrye/Host");
        out.write(7);
        out.writeChar(count);
        out.write(code, end, code.length - end);
        return count < 0xFFFE ? adapted.toByteArray() : null;
    }

    /** The name in a class's or a name-and-type's entry. */
    private static String name(ByteBuffer bytes, int[] place, int index) {
        int at = place[bytes.getChar(place[index] + 1)];
        return new String(bytes.array(), at + 3, bytes.getChar(at + 1), StandardCharsets.UTF_8);
    }
}
