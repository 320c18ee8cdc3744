package io.github.movewright.benchmarks;

import io.github.movewright.benchmarks.logic.Tatham;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import joptsimple.OptionException;
import joptsimple.OptionParser;
import joptsimple.OptionSet;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks. The table goes to standard output and JMH's log to standard error. */
public final class Report {
  // One puzzle of each genre shows that the logic generators' benchmark works.
  private static final String[] SMALL_BATCHES = {
    "1 lightup 10x10b20s2d0", "1 unruly 10x10dt", "1 towers 6de", "1 solo 3x3db"
  };

  private Report() {}

  /** Takes the options that {@code --help} lists, and patterns that select benchmarks. */
  public static void main(String[] args)
      throws IOException, RunnerException, ReflectiveOperationException {
    OptionParser parser = parser();
    OptionSet given;
    int forks;
    try {
      given = parser.parse(args);
      forks = (Integer) given.valueOf("forks");
    } catch (OptionException misuse) {
      System.err.println("error: " + misuse.getMessage());
      System.exit(2);
      return;
    }
    if (given.has("help")) {
      parser.printHelpOn(System.out);
      return;
    }
    ChainedOptionsBuilder options = effort(given, forks);
    given.nonOptionArguments().forEach(pattern -> options.include(pattern.toString()));
    passInputs(given, options);
    if (!Tatham.isInstalled()) {
      System.err.println("Skipping Tatham's generators, as sgt-puzzles is not installed.");
      options.exclude("LogicGeneratorBenchmark");
    }
    VerboseMode log = given.has("smoke") ? VerboseMode.SILENT : VerboseMode.NORMAL;
    Collection<RunResult> results =
        new Runner(options.build(), OutputFormatFactory.createFormatInstance(System.err, log))
            .run();
    PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    Table table = new Table(results);
    List<String> lines = table.timings();
    List<String> figures = given.has("quick") ? List.of() : table.figures();
    if (given.has("smoke")) {
      out.println(results.size() + " benchmarks ran, and each agreed with its peer");
    } else {
      Stream.concat(lines.stream(), figures.stream()).forEach(out::println);
    }
  }

  private static OptionParser parser() {
    OptionParser parser = new OptionParser();
    parser.nonOptions("patterns that select benchmarks by class or method; all by default");
    parser.accepts("maps", "a folder of Moving AI .map and .map.scen files").withRequiredArg();
    parser.accepts("sudokus", "a file of Sudoku puzzles").withRequiredArg();
    parser
        .accepts("tiles", "Korf's 100 fifteen-puzzles, a line each: fewest moves, then tiles")
        .withRequiredArg();
    parser.accepts("param", "name=value,value: run only these values").withRequiredArg();
    parser
        .accepts("forks", "JVMs for each benchmark")
        .withRequiredArg()
        .ofType(Integer.class)
        .defaultsTo(1);
    parser.accepts("quick", "short runs, too rough to publish; shorter still with no pattern");
    parser.accepts("smoke", "call each benchmark once on small inputs, to check that it works");
    parser.accepts("help", "show this help").forHelp();
    return parser;
  }

  private static ChainedOptionsBuilder effort(OptionSet given, int forks) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .shouldFailOnError(true)
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(forks);
    if (given.has("smoke")) {
      return timed(options, 0, 1, 1, 1)
          .forks(0)
          .param("batch", SMALL_BATCHES)
          .param("size", "7 treasures on 21 by 11")
          .param("puzzle", "8-puzzle")
          .param("moves", "100000")
          .param("entries", "1000");
    }
    if (given.has("quick") && given.nonOptionArguments().isEmpty()) {
      // Each of so many rows gets about a second, and touching the whole heap would take much of
      // it.
      return timed(options, 1, 250, 1, 100).jvmArgsPrepend("-Xms2g", "-Xmx2g");
    }
    return (given.has("quick") ? timed(options, 3, 300, 3, 300) : timed(options, 10, 150, 10, 150))
        .jvmArgsPrepend("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch");
  }

  private static ChainedOptionsBuilder timed(
      ChainedOptionsBuilder options, int warmups, int warmupMillis, int measurements, int millis) {
    return options
        .warmupIterations(warmups)
        .warmupTime(TimeValue.milliseconds(warmupMillis))
        .measurementIterations(measurements)
        .measurementTime(TimeValue.milliseconds(millis));
  }

  private static void passInputs(OptionSet given, ChainedOptionsBuilder options)
      throws IOException {
    if (given.has("sudokus")) {
      share(Inputs.SUDOKUS, given.valueOf("sudokus"), options);
    }
    if (given.has("tiles")) {
      share(Inputs.TILES, given.valueOf("tiles"), options);
    }
    boolean mapsChosen = false;
    for (Object choice : given.valuesOf("param")) {
      String[] parts = choice.toString().split("[=,]", -1);
      options.param(parts[0], Stream.of(parts).skip(1).toArray(String[]::new));
      mapsChosen |= parts[0].equals("map");
    }
    if (given.has("maps")) {
      share(Inputs.MAPS, given.valueOf("maps"), options);
      if (!mapsChosen) {
        options.param("map", Inputs.mapNames().toArray(String[]::new));
      }
    }
  }

  private static void share(String property, Object path, ChainedOptionsBuilder options) {
    String absolute = Path.of(path.toString()).toAbsolutePath().toString();
    System.setProperty(property, absolute);
    options.jvmArgsAppend(
        Stream.of(Inputs.MAPS, Inputs.SUDOKUS, Inputs.TILES)
            .filter(name -> System.getProperty(name) != null)
            .map(name -> "-D" + name + "=" + System.getProperty(name))
            .toArray(String[]::new));
  }
}
