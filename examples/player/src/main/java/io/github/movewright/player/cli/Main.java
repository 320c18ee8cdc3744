package io.github.movewright.player.cli;

import io.github.movewright.control.ErrorText;
import io.github.movewright.game.Printable;
import io.github.movewright.player.window.Desktop;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.search.Limit;
import io.github.movewright.search.SearchStoppedException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. Commands throw for bad input, and this turns that into one line and a code. */
@Command(
    name = "movewright",
    description = "Solves, plays and replays puzzles and grid games.",
    subcommands = {
      ListCommand.class,
      SolveCommand.class,
      RateCommand.class,
      GenerateCommand.class,
      PathCommand.class,
      GalleryCommand.class,
      PlayCommand.class,
      SimulateCommand.class,
      ReplayCommand.class
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  /**
   * Runs one command and exits with its code. With none, as after a double click, opens the
   * gallery.
   */
  public static void main(String[] args) {
    boolean launches = args.length == 0 && Desktop.obstacle().isEmpty();
    System.exit(
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            launches ? new String[] {"gallery", "--window"} : args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    int code;
    try {
      code =
          commands(args.length == 0 ? "" : args[0])
              .setOut(out)
              .setErr(err)
              .setExpandAtFiles(false)
              .setParameterExceptionHandler((fault, given) -> misuse(fault))
              .setExecutionExceptionHandler((fault, command, parsed) -> failure(fault, err))
              .execute(args);
    } catch (OutOfMemoryError full) {
      code = failure(full, err);
    }
    // A writer keeps its failures to itself, and a result that was lost must not pass for one.
    if (out.checkError()) {
      err.println("error: cannot write to standard output");
      code = Exit.BAD_INPUT;
    }
    err.flush();
    return code;
  }

  // A subcommand for each game is slow to set up, so only the command that is asked for gets them.
  private static CommandLine commands(String asked) {
    CommandLine main = new CommandLine(new Main());
    String version = Main.class.getPackage().getImplementationVersion();
    main.getCommandSpec()
        .version("movewright " + Objects.requireNonNullElse(version, "(not packaged)"));
    CommandLine command = main.getSubcommands().getOrDefault(asked, main);
    switch (asked) {
      case "solve" ->
          GameOptions.addGames(command, SolveCommand.rivers(), SolveCommand.OneRiver::new);
      case "rate" ->
          GameOptions.addGames(command, SolveCommand.rivers(), RateCommand.OneRiver::new);
      case "play" -> GameOptions.addGames(command, Catalogue.entries(), PlayCommand.OneGame::new);
      case "simulate" ->
          GameOptions.addGames(command, Catalogue.entries(), SimulateCommand.OneGame::new);
      default -> {}
    }
    return main;
  }

  private static int misuse(ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    command.getErr().println("error: " + explain(fault));
    command.getErr().println("Try " + command.getCommandSpec().qualifiedName() + " --help");
    return Exit.BAD_INPUT;
  }

  private static int failure(Throwable fault, PrintWriter err) {
    if (Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
        .anyMatch(Main::isOutOfMemory)) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      err.println("error: out of memory; Java has " + megabytes + " MB, and -Xmx gives it more");
      return Exit.STOPPED;
    }
    boolean stopped = fault instanceof SearchStoppedException;
    err.println((stopped ? "" : "error: ") + ErrorText.of(fault));
    return stopped ? Exit.STOPPED : Exit.BAD_INPUT;
  }

  private static boolean isOutOfMemory(Throwable fault) {
    return fault instanceof OutOfMemoryError
        || (fault instanceof SearchStoppedException stopped && stopped.limit() == Limit.MEMORY);
  }

  private static String explain(ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    if (command.getSubcommands().isEmpty()) {
      return ErrorText.of(fault);
    }
    String kind = command.getParent() == null ? "command" : "game";
    String choices = "; choose from " + String.join(", ", command.getSubcommands().keySet());
    if (fault instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
      return "unknown " + kind + " " + Printable.quoted(unmatched.getUnmatched().get(0)) + choices;
    }
    return "name a " + kind + " first, before any option" + choices;
  }
}
