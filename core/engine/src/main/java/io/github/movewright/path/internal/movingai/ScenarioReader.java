package io.github.movewright.path.internal.movingai;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Scenario;
import io.github.movewright.path.internal.grid.CellIndex;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads one Moving AI scenario file. */
public final class ScenarioReader {
  private static final int LONGEST_LINE = 10_000;

  private static final Pattern VERSION = Pattern.compile("(?i)version[\\t\\p{Zs}]+1(\\.0)?");
  private static final Pattern LENGTH =
      Pattern.compile("[0-9]{1,20}(\\.[0-9]*)?([eE][-+]?[0-9]{1,2})?");
  private static final int FIELDS = 9;

  private final MovingAiLines lines;
  private final CellIndex map;

  private ScenarioReader(MovingAiLines lines, CellIndex map) {
    this.lines = lines;
    this.map = map;
  }

  /** Reads every scenario, and checks that it fits a map. */
  public static List<Scenario> read(InputStream bytes, CellIndex map) throws IOException {
    return new ScenarioReader(new MovingAiLines(LineReader.of(bytes, LONGEST_LINE)), map).read();
  }

  private List<Scenario> read() throws IOException {
    String first = lines.next();
    if (!VERSION.matcher(first).matches()) {
      throw lines.expected("\"version 1\"", first);
    }
    List<Scenario> scenarios = new ArrayList<>();
    for (String line = lines.next(); !line.isEmpty(); line = lines.next()) {
      // Files joined end to end repeat their first line.
      if (!VERSION.matcher(line).matches()) {
        scenarios.add(scenario(line));
      }
    }
    return scenarios;
  }

  // The map's name may hold spaces, so the numbers are counted from the end of the line.
  private Scenario scenario(String line) throws FileFormatException {
    String[] words = MovingAiLines.words(line);
    if (words.length < FIELDS) {
      throw lines.expected(
          "bucket, map, width, height, start x and y, goal x and y, and length", line);
    }
    int last = words.length - 1;
    lines.wholeNumber(words[0], "the bucket");
    int width = lines.wholeNumber(words[last - 6], "the map's width");
    int height = lines.wholeNumber(words[last - 5], "the map's height");
    if (width != map.width || height != map.height) {
      throw lines.fault("the scenario is for a map of " + width + " by " + height + ", not " + map);
    }
    Cell start = cell("start", words[last - 4], words[last - 3]);
    Cell goal = cell("goal", words[last - 2], words[last - 1]);
    if (!LENGTH.matcher(words[last]).matches()) {
      throw lines.expected("a length such as 12.5", words[last]);
    }
    double length = Double.parseDouble(words[last]);
    boolean unreachable = length == 0 && !start.equals(goal);
    return new Scenario(
        start, goal, unreachable ? OptionalDouble.empty() : OptionalDouble.of(length));
  }

  private Cell cell(String role, String x, String y) throws FileFormatException {
    Cell cell =
        new Cell(
            lines.wholeNumber(x, "the " + role + "'s x"),
            lines.wholeNumber(y, "the " + role + "'s y"));
    if (!map.contains(cell.x(), cell.y())) {
      throw lines.fault("the " + role + " " + cell + " is outside the map of " + map);
    }
    return cell;
  }
}
