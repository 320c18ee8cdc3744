package io.github.movewright.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The project's own files, seen from the player's module. */
final class Checkout {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  /** The player does not depend on the web module, but {@code .ci/released-manual} adds it. */
  static final boolean HAS_WEB_MODULE =
      Checkout.class.getResource("/io/github/movewright/web/WebPlayer.class") != null;

  private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");
  private static final Pattern PUBLIC_TYPE = Pattern.compile("(?m)^public ");
  private static final Map<String, Path> EXPORTED_TYPES = exportedTypesIn(ROOT);

  private Checkout() {}

  /** Returns the source file of every exported top-level type, by its full name. */
  static Map<String, Path> exportedTypes() {
    return EXPORTED_TYPES;
  }

  static List<Path> filesIn(Path folder, String ending) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  static String read(Path file) {
    try {
      return Files.readString(file).lines().collect(Collectors.joining("\n"));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  static String nameOf(Path file) {
    return ROOT.relativize(file).toString().replace('\\', '/');
  }

  static String stemOf(Path file) {
    return file.getFileName().toString().replaceFirst("\\.\\w+$", "");
  }

  /** Returns the exported types of any version of the project, in which core may be one module. */
  static Map<String, Path> exportedTypesIn(Path root) {
    Map<String, Path> types = new TreeMap<>();
    for (String module : List.of("core", "core/engine", "core/ui", "puzzles", "examples/player")) {
      Path sources = root.resolve(module).resolve("src/main/java");
      if (!Files.exists(sources.resolve("module-info.java"))) {
        continue;
      }
      String descriptor = read(sources.resolve("module-info.java"));
      for (String name : EXPORT.matcher(descriptor).results().map(m -> m.group(1)).toList()) {
        for (Path file : filesIn(sources.resolve(name.replace('.', '/')), ".java")) {
          if (PUBLIC_TYPE.matcher(read(file)).find()) {
            types.put(name + "." + stemOf(file), file);
          }
        }
      }
    }
    return types;
  }
}
