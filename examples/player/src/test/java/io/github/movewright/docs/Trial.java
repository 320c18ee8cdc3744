package io.github.movewright.docs;

import io.github.movewright.docs.Program.Promise;
import io.github.movewright.player.FreshHome;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles programs together, runs them in one other JVM, and holds each to its promises. */
final class Trial {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private final Path folder;
  private final Map<Program, List<String>> faults = new LinkedHashMap<>();

  private static final class Source extends SimpleJavaFileObject {
    final Program program;

    Source(Program program) {
      super(
          URI.create("string:///" + program.className().replace('.', '/') + ".java"), Kind.SOURCE);
      this.program = program;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return program.source();
    }
  }

  Trial(List<Program> programs, Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    programs.forEach(program -> faults.put(program, new ArrayList<>()));
    List<Program> sound = new ArrayList<>(programs);
    // One error stops all output, so what is left is compiled again.
    boolean failed = true;
    while (failed && !sound.isEmpty()) {
      failed = sound.removeAll(compile(sound));
    }
    sound.removeIf(program -> !program.runs());
    String log = run(sound);
    for (Program program : sound) {
      judge(program, log);
    }
  }

  List<String> faultsOf(Program program) {
    return faults.get(program);
  }

  /** Returns the faults but for names that a fragment takes from its surroundings. */
  List<String> faultsBeyondUndeclaredNames(Program fragment) {
    return faultsOf(fragment).stream()
        .filter(fault -> !fault.endsWith("location: class " + fragment.className()))
        .toList();
  }

  /** Returns the programs that did not compile. */
  private List<Program> compile(List<Program> programs) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of("-d", folder.toString(), "-cp", CLASS_PATH, "-proc:none", "-Xmaxerrs", "9999");
    List<Source> sources = programs.stream().map(Source::new).toList();
    ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, diagnostics, options, null, sources)
        .call();
    List<Program> failed = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR) {
        Program program = ((Source) error.getSource()).program;
        failed.add(program);
        faultsOf(program).add(program.fault(error.getLineNumber(), error.getMessage(Locale.ROOT)));
      }
    }
    return failed;
  }

  // Only a new process can be given a working directory.
  private String run(List<Program> programs) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Djava.awt.headless=true", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.add("-Dmovewright.timeFactor=100");
    command.add(FreshHome.javaOption());
    command.addAll(List.of("-cp", folder + File.pathSeparator + CLASS_PATH));
    command.addAll(List.of(Transcript.class.getName(), folder.toString()));
    programs.forEach(program -> command.add(program.className()));
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .directory(Files.createDirectory(folder.resolve("scratch")).toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    process.getOutputStream().close();
    if (!process.waitFor(3, TimeUnit.MINUTES)) {
      process.destroyForcibly().waitFor();
    }
    return Files.readString(log);
  }

  private void judge(Program program, String log) throws IOException {
    Path file = folder.resolve(program.className() + ".transcript");
    if (!Files.exists(file)) {
      faultsOf(program).add(program.fault(1, "this or an earlier program did not end\n" + log));
      return;
    }
    List<Transcript.Entry> entries = Transcript.read(file);
    if (!entries.isEmpty() && entries.get(entries.size() - 1).thrown()) {
      Transcript.Entry last = entries.get(entries.size() - 1);
      faultsOf(program).add(program.fault(last.line(), "threw " + last.text()));
      return;
    }
    for (Promise promise : program.promises()) {
      String printed =
          entries.stream()
              .filter(e -> e.line() >= promise.firstLine() && e.line() <= promise.lastLine())
              .map(Transcript.Entry::text)
              .collect(Collectors.joining());
      if (!tidy(printed).equals(tidy(promise.text()))) {
        String what = "should print\n" + promise.text() + "\nbut printed\n" + printed;
        faultsOf(program).add(program.fault(promise.firstLine(), what));
      }
    }
  }

  // Editors drop the spaces at the end of a line, so a page cannot promise them.
  private static List<String> tidy(String text) {
    return text.stripTrailing().lines().map(String::stripTrailing).toList();
  }
}
