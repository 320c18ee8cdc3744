package io.github.movewright.player.cli;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Corners;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Movement;
import io.github.movewright.path.MovingAi;
import io.github.movewright.path.MovingAiMap;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.path.Scenario;
import io.github.movewright.path.Sight;
import io.github.movewright.path.Terrain;
import io.github.movewright.search.Answer;
import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.view.PathDiagram;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    description = "Draws a route, a range, a field or a view on a map, or checks its scenarios.",
    sortOptions = false,
    customSynopsis = {
      "movewright path MAP --from X,Y --to X,Y [--closest] [--straight] [OPTIONS]",
      "   or: movewright path MAP --from X,Y --range COST [OPTIONS]",
      "   or: movewright path MAP --from X,Y --sight RADIUS [OPTIONS]",
      "   or: movewright path MAP --to X,Y --distances [OPTIONS]",
      "   or: movewright path MAP --scenarios FILE"
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class PathCommand implements Callable<Integer> {
  private static final String COMMON = " --movement --four-way --corners --avoid --svg";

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

  @Option(
      names = "--closest",
      description = "If the goal cannot be reached, get as close as possible.")
  boolean closest;

  @Option(
      names = "--straight",
      description = "Straighten the route, and list the cells at which it turns.")
  boolean straight;

  @Option(
      names = "--range",
      paramLabel = "COST",
      description = "Draw the cells within this cost of the start.")
  @Nullable Double range;

  @Option(
      names = "--sight",
      paramLabel = "RADIUS",
      description = "Draw what can be seen from the start.")
  @Nullable Double sight;

  @Option(names = "--distances", description = "Draw the cost from every cell to the goal.")
  boolean distances;

  @Option(
      names = "--movement",
      paramLabel = "KIND",
      description = "four-way, eight-way (the default), king, or hex on axial cells.")
  @Nullable String movement;

  @Option(names = "--four-way", description = "The same as --movement four-way.")
  boolean fourWay;

  @Option(
      names = "--corners",
      paramLabel = "RULE",
      description =
          "What a diagonal needs of the cells beside it: both-open (the default), one-open or any.")
  String corners = "both-open";

  @Option(
      names = "--avoid",
      paramLabel = "X,Y",
      converter = CellConverter.class,
      description = "A cell to take as blocked, unless the search begins there. May be repeated.")
  List<Cell> avoided = new ArrayList<>();

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Also write the picture to this file.")
  @Nullable Path svg;

  @Option(
      names = "--scenarios",
      paramLabel = "FILE",
      description = "A .scen file, whose published lengths are compared with those found.")
  @Nullable Path scenarios;

  @Override
  public Integer call() throws IOException {
    if (scenarios != null && isAskedFor("--scenarios")) {
      MovingAiMap ground = read(map, MovingAi::readWithWater);
      return check(ground, read(scenarios, file -> MovingAi.readScenarios(file, ground.land())));
    }
    if (from != null && to != null && isAskedFor("--from --to --closest --straight" + COMMON)) {
      return drawRoute(pathfinder(from, true), from, to);
    }
    if (from != null && range != null && isAskedFor("--from --range" + COMMON)) {
      Pathfinder paths = pathfinder(from, true);
      return drawField(paths, paths.reachable(from, range), " in range");
    }
    if (from != null && sight != null && isAskedFor("--from --sight" + COMMON)) {
      return drawView(pathfinder(from, false), from, sight);
    }
    if (to != null && distances && isAskedFor("--to --distances" + COMMON)) {
      Pathfinder paths = pathfinder(to, false);
      return drawField(paths, paths.distancesTo(List.of(to)), " can reach " + to);
    }
    throw misuse(
        "give both --from and --to, --from with --range or --sight, --to with --distances,"
            + " or else --scenarios with no other option");
  }

  /** Returns whether no option was given but some of these. */
  private boolean isAskedFor(String options) {
    List<String> allowed = List.of(options.split(" "));
    return spec.commandLine().getParseResult().matchedOptions().stream()
        .allMatch(given -> allowed.contains(given.longestName()));
  }

  private Pathfinder pathfinder(Cell centre, boolean walksFromThere) throws IOException {
    String kind = Objects.requireNonNullElse(movement, fourWay ? "four-way" : "eight-way");
    Movement steps = choice("--movement", kind, Movement.values());
    if (fourWay && steps != Movement.FOUR_WAY) {
      throw misuse("--four-way contradicts --movement " + kind);
    }
    Corners rule = choice("--corners", corners, Corners.values());
    MovingAiMap ground = read(map, MovingAi::readWithWater);
    // The land alone would let other rules cut the corners of the shore.
    Pathfinder paths =
        walksFromThere && rule == Corners.BOTH_OPEN
            ? pathfinderFrom(centre, ground, steps)
            : ground.pathfinder(steps);
    return paths.withCorners(rule).avoidingOthers(centre, avoided);
  }

  /** To a walker who starts on land, water is a wall, and is drawn as one. */
  private static Pathfinder pathfinderFrom(Cell start, MovingAiMap ground, Movement steps) {
    Terrain land = ground.land();
    return land.isOpen(start) ? Pathfinder.of(land, steps) : ground.pathfinder(steps);
  }

  private int drawRoute(Pathfinder paths, Cell start, Cell goal) throws IOException {
    Answer<Route> answer = closest ? paths.closestTo(start, goal) : paths.shortest(start, goal);
    if (!answer.isFound()) {
      return explain(answer);
    }
    Route route = answer.orElseThrow();
    String summary =
        summary(answer) + (route.end().equals(goal) ? "" : ", ending on " + route.end());
    if (!straight) {
      return show(PathDiagram.of(paths, route), summary);
    }
    List<Cell> turns = paths.straightened(route).orElseThrow();
    String listed = turns.stream().map(Cell::toString).collect(Collectors.joining(" "));
    return show(
        PathDiagram.of(paths, route).withRoute(turns), summary + "\nstraightened: " + listed);
  }

  private int drawField(Pathfinder paths, Answer<DistanceField> answer, String what)
      throws IOException {
    if (!answer.isFound()) {
      return explain(answer);
    }
    DistanceField field = answer.orElseThrow();
    return show(PathDiagram.of(paths, field), cells(field.cells()) + what);
  }

  private int drawView(Pathfinder paths, Cell viewer, double radius) throws IOException {
    Sight squares = Sight.of(paths.terrain());
    Set<Cell> seen =
        (paths.movement() == Movement.HEX ? squares.withHexes() : squares)
            .fieldOfView(viewer, radius);
    return show(
        PathDiagram.ofFieldOfView(paths, seen).withRoute(List.of(viewer)),
        cells(seen) + " in view");
  }

  private int show(PathDiagram picture, String summary) throws IOException {
    if (svg != null) {
      OutputFile drawing = OutputFile.at(svg);
      if (Files.exists(svg) && Files.isSameFile(svg, map)) {
        throw new IOException("--svg names the map itself, which would be lost");
      }
      drawing.write(picture.toSvg());
    }
    (picture.toText() + "\n" + summary).lines().forEach(out()::println);
    return Exit.SUCCESS;
  }

  private int explain(Answer<?> answer) {
    out().println(answer);
    return Exit.of(answer);
  }

  private int check(MovingAiMap ground, List<Scenario> all) {
    if (all.isEmpty()) {
      throw new IllegalArgumentException("the file holds no scenario to check");
    }

    int optimal = 0;
    for (Scenario scenario : all) {
      Pathfinder paths = pathfinderFrom(scenario.start(), ground, Movement.EIGHT_WAY);
      Answer<Route> answer = paths.shortest(scenario.start(), scenario.goal());
      if (answer instanceof Answer.Stopped<Route> stopped) {
        throw new SearchStoppedException(stopped);
      }
      if (scenario.accepts(answer)) {
        optimal++;
      } else {
        String published =
            scenario.length().isPresent() ? length(scenario.length().getAsDouble()) : "no route";
        out().println(scenario + ": the file gives " + published + "; found " + summary(answer));
      }
    }
    out().println(optimal + " of " + all.size() + " optimal");
    return optimal == all.size() ? Exit.SUCCESS : Exit.IMPOSSIBLE_OR_WRONG;
  }

  private static String summary(Answer<Route> answer) {
    return answer
        .found()
        .map(r -> counted(r.steps(), "step") + ", " + length(r.length()))
        .orElseGet(answer::toString);
  }

  private static String length(double length) {
    return String.format(Locale.ROOT, "length %.3f", length);
  }

  private static String cells(Collection<Cell> cells) {
    return counted(cells.size(), "cell");
  }

  private <E extends Enum<E>> E choice(String option, String given, E[] values) {
    List<String> names =
        Stream.of(values)
            .map(value -> value.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();
    int chosen = names.indexOf(given.toLowerCase(Locale.ROOT).replace('_', '-'));
    if (chosen < 0) {
      throw misuse(
          option
              + " is one of "
              + String.join(", ", names)
              + ", but got "
              + Printable.quoted(given));
    }
    return values[chosen];
  }

  private ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  // With two files on the command line, an error has to say which it is about.
  private static <T> T read(Path file, Reader<T> reader) throws IOException {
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
