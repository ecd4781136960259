package tictac_marker;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Puts boards to a student's TicSolver. Its lines are described in the Go package harness. */
public final class Harness {
    private static final int MOST_TEXT = 200;
    private static OutputStream answers;
    private static PrintStream prints;

    /** Thrown in place of an exit, which would cost a new virtual machine for each board. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit(int status) {
            super("System.exit(" + status + ")");
        }
    }

    /** The program's calls to System.exit are turned into calls to this. */
    public static void exit(int status) {
        throw new Exit(status);
    }

    /** Takes the file of calls, the file for answers and the class's full name. */
    public static void main(String[] args) throws IOException {
        List<String> calls = Files.readAllLines(Paths.get(args[0]));
        answers = new FileOutputStream(args[1], true);
        prints = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8");
        System.setOut(prints);
        System.setErr(prints);
        try {
            answerAll(Class.forName(args[2]), calls);
        } catch (NoSuchMethodException missing) {
            emit("failed\t" + missing.getMessage());
        } catch (ClassNotFoundException | Error error) {
            emit("failed\t" + describe(error));
        }
        Runtime.getRuntime().halt(0); // without waiting for the program's threads
    }

    private static void answerAll(Class<?> solver, List<String> calls) throws IOException, NoSuchMethodException {
        Method whoWins = whoWins(solver);
        Constructor<?> constructor = Modifier.isStatic(whoWins.getModifiers()) ? null : constructor(solver);
        emit("ready");
        for (String call : calls) {
            String[] fields = call.split(" ");
            String outcome;
            try {
                Object instance = constructor == null ? null : constructor.newInstance();
                Object answer = whoWins.invoke(instance, (Object) fields[1].split("/"));
                outcome = "returned\t" + oneLine(String.valueOf(answer));
            } catch (Throwable thrown) {
                outcome = (thrown.getCause() instanceof Exit ? "exited\t" : "raised\t") + describe(thrown);
            }
            emit(fields[0] + "\t" + outcome);
        }
    }

    private static Method whoWins(Class<?> solver) throws NoSuchMethodException {
        if (solver == null) {
            throw new NoSuchMethodException("TicSolver has no method whoWins(String[] board).");
        }
        try {
            Method method = solver.getDeclaredMethod("whoWins", String[].class);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException notHere) {
            return whoWins(solver.getSuperclass());
        }
    }

    private static Constructor<?> constructor(Class<?> solver) throws NoSuchMethodException {
        try {
            Constructor<?> constructor = solver.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException missing) {
            throw new NoSuchMethodException("TicSolver has no constructor without parameters.");
        }
    }

    /** Returns an exception in one line, with the last place in the student's files. */
    private static String describe(Throwable thrown) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            return describe(thrown.getCause());
        }
        String text = oneLine(thrown instanceof Exit ? thrown.getMessage() : thrown.toString());
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().matches("(java|javax|jdk|sun|tictac_marker)\\..*")) {
                return text + " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
            }
        }
        return text;
    }

    private static String oneLine(String text) {
        char[] line = text.substring(0, Math.min(text.length(), MOST_TEXT)).toCharArray();
        for (int i = 0; i < line.length; i++) {
            line[i] = line[i] < ' ' ? ' ' : line[i];
        }
        return new String(line);
    }

    private static void emit(String line) throws IOException {
        prints.flush();
        answers.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
