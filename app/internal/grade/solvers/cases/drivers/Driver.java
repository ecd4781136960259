// javac -encoding UTF-8 Driver.java TicSolver.java
// java Driver < cases.txt > answers.txt
//
// What TicSolver prints goes to the screen, and not among the answers. A board on which
// it throws, exits or hangs is named there too, and gets no answer; the rest still do.
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Timer;
import java.util.TimerTask;

public class Driver {
    // Seconds for a board, for one with at most one mark, and for all the boards that are lost.
    static final int BOARD = 10, OPENING = 60, ALL_LOST = 300;

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            solve();
            return;
        }
        BufferedReader cases = lines(System.in);
        Solver solver = new Solver();
        long lostNanos = 0;
        for (String line; (line = cases.readLine()) != null && lostNanos < ALL_LOST * 1e9; ) {
            String board = line.trim();
            long start = System.nanoTime();
            if (!board.isEmpty() && !solver.answer(board)) {
                solver = new Solver();
                lostNanos += System.nanoTime() - start;
            }
        }
        solver.process.destroyForcibly();
        if (lostNanos >= ALL_LOST * 1e9) {
            System.err.println("Stopped: too many boards hang or exit.");
        }
    }

    static BufferedReader lines(InputStream in) {
        return new BufferedReader(new InputStreamReader(in));
    }

    /** TicSolver in a process of its own, which can be ended and started again. */
    static class Solver {
        static final Timer TIMER = new Timer(true);
        final Process process = new ProcessBuilder(Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp", System.getProperty("java.class.path"), "Driver", "solve")
                .redirectError(ProcessBuilder.Redirect.INHERIT).start();
        final PrintStream boards = new PrintStream(process.getOutputStream(), true);
        final BufferedReader replies = lines(process.getInputStream());
        volatile boolean hung;

        Solver() throws IOException {
            if (reply(OPENING) == null) {
                System.err.println("TicSolver could not be loaded.");
                System.exit(1);
            }
        }

        /** Prints the answer, if there is one, and returns whether the process lives. */
        boolean answer(String board) {
            int seconds = board.replaceAll("[^XO]", "").length() <= 1 ? OPENING : BOARD;
            boards.println(board);
            String reply = reply(seconds);
            if (reply == null) {
                System.err.println(board + (hung ? ": no answer in " + seconds + " seconds" : ": the program exited"));
            } else if (!reply.isEmpty()) {
                System.out.println(reply);
            }
            return reply != null && !hung;
        }

        String reply(int seconds) {
            TimerTask end = new TimerTask() {
                @Override
                public void run() {
                    hung = true;
                    process.destroyForcibly();
                }
            };
            TIMER.schedule(end, seconds * 1000L);
            try {
                return replies.readLine();
            } catch (IOException ended) {
                return null;
            } finally {
                end.cancel();
            }
        }
    }

    /** Runs in that process. It writes an empty line when it is ready, and for a board that throws. */
    static void solve() throws IOException, ReflectiveOperationException {
        BufferedReader boards = lines(System.in);
        PrintStream replies = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        Class<?> type = ticSolver();
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method whoWins = type.getDeclaredMethod("whoWins", String[].class);
        constructor.setAccessible(true);
        whoWins.setAccessible(true);
        replies.println();
        for (String board; (board = boards.readLine()) != null; ) {
            try {
                Object answer = whoWins.invoke(constructor.newInstance(), (Object) board.split("/"));
                replies.println(board + "," + String.valueOf(answer).replaceAll("\\s", " "));
            } catch (InvocationTargetException failure) {
                StackTraceElement[] trace = failure.getCause().getStackTrace();
                System.err.println(board + ": " + failure.getCause() + (trace.length > 0 ? " at " + trace[0] : ""));
                replies.println();
            }
        }
    }

    /** A class with a package line is compiled into this folder too, where Java does not look for it. */
    static Class<?> ticSolver() throws ClassNotFoundException {
        try {
            return Class.forName("TicSolver");
        } catch (NoClassDefFoundError inAPackage) {
            return new ClassLoader(null) {
                @Override
                public Class<?> findClass(String name) throws ClassNotFoundException {
                    try {
                        byte[] code = Files.readAllBytes(Paths.get(name.replaceAll(".*\\.", "") + ".class"));
                        return defineClass(null, code, 0, code.length);
                    } catch (IOException absent) {
                        throw new ClassNotFoundException(name, absent);
                    }
                }
            }.findClass("TicSolver");
        }
    }
}
