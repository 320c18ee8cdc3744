package io.github.movewright.player.cli;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.MovingAi;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.path.Scenario;
import io.github.movewright.path.Terrain;
import io.github.movewright.search.Answer;
import io.github.movewright.search.SearchStoppedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The {@code path} command. */
@Command(
    name = "path",
    description = "Draws a shortest route on a map, or checks the map's scenarios.",
    sortOptions = false,
    customSynopsis = {
      "movewright path MAP --from X,Y --to X,Y [--four-way]",
      "   or: movewright path MAP --scenarios FILE"
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class PathCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "MAP", description = "A Moving AI .map file.")
  Path map;

  @Option(
      names = "--from",
      paramLabel = "X,Y",
      converter = CellConverter.class,
      description = "The start. 0,0 is the top left.")
  @Nullable Cell from;

  @Option(
      names = "--to",
      paramLabel = "X,Y",
      converter = CellConverter.class,
      description = "The goal.")
  @Nullable Cell to;

  @Option(names = "--four-way", description = "Take no diagonal steps.")
  boolean fourWay;

  @Option(
      names = "--scenarios",
      paramLabel = "FILE",
      description = "A .scen file, whose published lengths are compared with those found.")
  @Nullable Path scenarios;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (scenarios != null && from == null && to == null && !fourWay) {
      Terrain terrain = read(map, MovingAi::readMap);
      return check(terrain, read(scenarios, file -> MovingAi.readScenarios(file, terrain)), out);
    }
    if (scenarios == null && from != null && to != null) {
      return draw(read(map, MovingAi::readMap), from, to, out);
    }
    throw new ParameterException(
        spec.commandLine(), "give both --from and --to, or else --scenarios with no other option");
  }

  private int draw(Terrain terrain, Cell start, Cell goal, PrintWriter out) {
    Movement movement = fourWay ? Movement.FOUR_WAY : Movement.EIGHT_WAY;
    Answer<Route> answer = Pathfinder.of(terrain, movement).shortest(start, goal);
    answer.found().ifPresent(route -> RoutePicture.lines(terrain, route).forEach(out::println));
    out.println(summary(answer));
    return Exit.of(answer);
  }

  private static int check(Terrain terrain, List<Scenario> all, PrintWriter out) {
    if (all.isEmpty()) {
      throw new IllegalArgumentException("the file holds no scenario to check");
    }
    Pathfinder paths = Pathfinder.of(terrain, Movement.EIGHT_WAY);
    int optimal = 0;
    for (Scenario scenario : all) {
      Answer<Route> answer = paths.shortest(scenario.start(), scenario.goal());
      if (answer instanceof Answer.Stopped<Route> stopped) {
        throw new SearchStoppedException(stopped);
      }
      if (scenario.accepts(answer)) {
        optimal++;
      } else {
        String published =
            scenario.length().isPresent() ? length(scenario.length().getAsDouble()) : "no route";
        out.println(scenario + ": the file gives " + published + "; found " + summary(answer));
      }
    }
    out.println(optimal + " of " + all.size() + " optimal");
    return optimal == all.size() ? Exit.SUCCESS : Exit.IMPOSSIBLE_OR_WRONG;
  }

  private static String summary(Answer<Route> answer) {
    return answer
        .found()
        .map(r -> r.steps() + (r.steps() == 1 ? " step, " : " steps, ") + length(r.length()))
        .orElseGet(answer::toString);
  }

  private static String length(double length) {
    return String.format(Locale.ROOT, "length %.3f", length);
  }

  // With two files on the command line, an error has to say which it is about.
  private static <T> T read(Path file, Reader<T> reader) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file");
    }
    try {
      return reader.read(file);
    } catch (FileFormatException fault) {
      throw new IOException(file + ": " + fault.getMessage(), fault);
    }
  }

  private interface Reader<T> {
    T read(Path file) throws IOException;
  }

  static final class CellConverter implements ITypeConverter<Cell> {
    @Override
    public Cell convert(String text) {
      try {
        return Cell.parse(text);
      } catch (IllegalArgumentException fault) {
        throw new TypeConversionException(fault.getMessage());
      }
    }
  }
}
