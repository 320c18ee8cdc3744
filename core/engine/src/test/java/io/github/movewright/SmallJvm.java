package io.github.movewright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM of its own with 64 MB, in which a search can fill the heap and harm no other test. */
public final class SmallJvm {
  private SmallJvm() {}

  /**
   * Runs a program with more options for Java. It must exit with 0; returns the lines that it
   * printed.
   */
  public static List<String> run(Class<?> program, String... options)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    List<String> command = new ArrayList<>(List.of(java, "-Xmx64m", "-XX:TieredStopAtLevel=1"));
    // The collector's warnings would be printed among the answers.
    command.add("-Xlog:disable");
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", classes, program.getName()));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    List<String> lines = new String(process.getInputStream().readAllBytes()).lines().toList();
    assertThat(process.waitFor()).isZero();
    return lines;
  }
}
