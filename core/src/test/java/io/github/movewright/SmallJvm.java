package io.github.movewright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A JVM of its own with 64 MB, in which a search can fill the heap and harm no other test. */
public final class SmallJvm {
  private SmallJvm() {}

  /** Runs a program, which must exit with 0, and returns the lines that it printed. */
  public static List<String> run(Class<?> program) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(java, "-Xmx64m", "-cp", classes, program.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    List<String> lines = new String(process.getInputStream().readAllBytes()).lines().toList();
    assertThat(process.waitFor()).isZero();
    return lines;
  }
}
