package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import java.util.TreeMap;

/** Resources, and the usual ways to read them. */
final class ResourceProbes {
  private static final String FOLDER = "io/github/movewright/web/probes/";

  private ResourceProbes() {}

  static void run(Probes p) {
    p.each(
        "getResourceAsStream",
        List.of("level.txt", "/" + FOLDER + "level.txt", "pixel.png", "empty.txt", "missing.txt"),
        name -> {
          try (InputStream in = ResourceProbes.class.getResourceAsStream(name)) {
            return in == null ? null : in.readAllBytes();
          }
        });
    p.of(
        "class loader",
        () ->
            all(
                ResourceProbes.class
                    .getClassLoader()
                    .getResourceAsStream(FOLDER + "level.txt")
                    .read(),
                ClassLoader.getSystemResourceAsStream(FOLDER + "level.txt").readNBytes(3),
                Thread.currentThread()
                    .getContextClassLoader()
                    .getResourceAsStream(FOLDER + "level.txt")
                    .read()));
    p.of("as text", () -> new String(level().readAllBytes(), UTF_8).lines().toList());
    p.of(
        "BufferedReader",
        () -> {
          BufferedReader reader = new BufferedReader(new InputStreamReader(level(), UTF_8));
          return all(reader.readLine(), reader.lines().toList(), reader.readLine());
        });
    p.each(
        "readLine",
        List.of("", "\n", "a\r\nb\rc\n\nd", "x".repeat(1023) + "\r\ny", "x".repeat(8191) + "\r\ny"),
        text -> new BufferedReader(new StringReader(text)).lines().map(String::length).toList());
    p.of(
        "Properties",
        () -> {
          Properties properties = new Properties();
          properties.load(new StringReader("# note\na = 1\nb:two\\\n  words\\u00e9\nc\n"));
          return new TreeMap<>(properties);
        });
  }

  private static InputStream level() {
    return ResourceProbes.class.getResourceAsStream("level.txt");
  }
}
