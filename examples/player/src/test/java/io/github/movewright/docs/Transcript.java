package io.github.movewright.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Stands in for standard output, and notes which line of a program printed what. */
final class Transcript extends OutputStream {
  private final String fileName;
  private final List<String> entries = new ArrayList<>();

  /** A text that a line printed, or the exception that it threw. */
  record Entry(int line, boolean thrown, String text) {}

  private Transcript(String className) {
    this.fileName = className.substring(className.lastIndexOf('.') + 1) + ".java";
  }

  /** Takes a folder for the transcripts, then the classes to run. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    Path folder = Path.of(args[0]);
    for (String className : List.of(args).subList(1, args.length)) {
      Transcript transcript = new Transcript(className);
      System.setOut(new PrintStream(transcript, true, UTF_8));
      try {
        Class.forName(className)
            .getMethod("main", String[].class)
            .invoke(null, (Object) new String[0]);
      } catch (InvocationTargetException thrown) {
        transcript.note(thrown.getCause(), true, thrown.getCause().toString());
      }
      Files.write(folder.resolve(className + ".transcript"), transcript.entries);
      empty(folder.resolve("scratch"));
    }
    System.exit(0);
  }

  static List<Entry> read(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .map(line -> line.split(" ", 3))
        .map(
            parts ->
                new Entry(
                    Integer.parseInt(parts[0]),
                    Boolean.parseBoolean(parts[1]),
                    URLDecoder.decode(parts[2], UTF_8)))
        .toList();
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    note(new Throwable(), false, new String(bytes, offset, length, UTF_8));
  }

  private synchronized void note(Throwable where, boolean thrown, String text) {
    int line =
        Arrays.stream(where.getStackTrace())
            .filter(frame -> fileName.equals(frame.getFileName()))
            .mapToInt(StackTraceElement::getLineNumber)
            .findFirst()
            .orElse(0);
    entries.add(line + " " + thrown + " " + URLEncoder.encode(text, UTF_8));
  }

  private static void empty(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
