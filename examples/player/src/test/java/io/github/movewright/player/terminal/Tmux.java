package io.github.movewright.player.terminal;

import static io.github.movewright.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A real terminal of 80 by 24, on a tmux server of its own, that runs one Java program. */
final class Tmux implements AutoCloseable {
  private static final AtomicInteger SERVERS = new AtomicInteger();

  private final Path folder;

  // A server that is still going down would take a new session with it.
  private final String socket = "socket" + SERVERS.incrementAndGet();

  Tmux(Path folder, String environment, Class<?> main, String arguments) throws Exception {
    this.folder = folder;
    Files.writeString(
        folder.resolve("script"),
        """
        stty -g > before
        env %s '%s/bin/java' -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=. -Dmovewright.home=. -cp '%s' %s %s
        code=$?
        stty -g > after
        echo "exit $code"
        read -r finished
        """
            .formatted(
                environment,
                System.getProperty("java.home"),
                System.getProperty("java.class.path"),
                main.getName(),
                arguments));
    run("-u", "-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "sh script");
  }

  static boolean isInstalled() {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> new File(folder, "tmux").canExecute());
  }

  void type(String keys) throws IOException {
    run(("send-keys " + keys).split(" "));
  }

  /** Clicks the first letter of some words on the screen. */
  void click(String words) throws Exception {
    await(words);
    List<String> rows = run("capture-pane", "-p").lines().toList();
    String row = rows.stream().filter(each -> each.contains(words)).findFirst().orElseThrow();
    String place = "\033[<0;" + (row.indexOf(words) + 1) + ";" + (rows.indexOf(row) + 1);
    run("send-keys", "-l", place + "M" + place + "m");
  }

  String await(String... texts) throws Exception {
    return eventually(
        () -> run("capture-pane", "-p", "-J", "-S", "-50"),
        seen -> Stream.of(texts).allMatch(seen::contains));
  }

  Stream<ProcessHandle> program() throws IOException {
    return ProcessHandle.of(Long.parseLong(run("display", "-p", "#{pane_pid}").strip())).stream()
        .flatMap(ProcessHandle::children);
  }

  void awaitRestored(int code) throws Exception {
    await("exit " + code);
    assertThat(
            run(
                "display",
                "-p",
                "#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag} #{mouse_utf8_flag}"))
        .isEqualTo("0 1 1 0 0\n");
    assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
  }

  String run(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("tmux", "-S", socket));
    command.addAll(List.of(arguments));
    Process tmux =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    return new String(tmux.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    List<ProcessHandle> left = program().toList();
    left.forEach(ProcessHandle::destroyForcibly);
    run("kill-server");
  }
}
