package io.github.movewright.player.cli;

import io.github.movewright.internal.Printable;
import io.github.movewright.search.SearchStoppedException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. Commands throw for bad input, and this turns that into one line and a code. */
@Command(
    name = "movewright",
    description = "Solves, plays and replays puzzles and grid games.",
    subcommands = {SolveCommand.class, PathCommand.class})
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Runs one command and exits with its code. */
  public static void main(String[] args) {
    System.exit(
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    int code =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((fault, given) -> misuse(fault))
            .setExecutionExceptionHandler((fault, command, parsed) -> failure(fault, err))
            .execute(args);
    out.flush();
    err.flush();
    return code;
  }

  private static int misuse(ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    command.getErr().println("error: " + describe(fault));
    command.getErr().println("Try " + command.getCommandSpec().qualifiedName() + " --help");
    return Exit.BAD_INPUT;
  }

  private static int failure(Exception fault, PrintWriter err) {
    if (fault instanceof SearchStoppedException) {
      err.println(describe(fault));
      return Exit.STOPPED;
    }
    err.println("error: " + describe(fault));
    return Exit.BAD_INPUT;
  }

  private static String describe(Throwable fault) {
    if (fault instanceof UncheckedIOException wrapper) {
      return describe(Objects.requireNonNull(wrapper.getCause()));
    }
    String message = Printable.of(Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    if (fault instanceof NoSuchFileException) {
      return "no such file or folder: " + message;
    }
    return fault instanceof AccessDeniedException ? "not allowed to use " + message : message;
  }
}
