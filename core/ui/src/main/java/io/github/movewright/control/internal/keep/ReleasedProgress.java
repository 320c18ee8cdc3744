package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.Settings;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The bests that release 1.1 kept, in a text that is only read. A line such as {@code level 3 best
 * 12 check 5e01c2aa} has no moves, and names its level by number or by settings. When it is first
 * read, a text of its own ties it to that level's key, so that it follows the level from then on.
 *
 * <p>A level's number may have come to mean another level. So if one line with a number has a score
 * that its level cannot give, none of the lines with numbers counts.
 */
final class ReleasedProgress {
  private static final String ENDING = ".released";
  private static final int MOST_MOVES_TRIED = 200_000;
  private static final Pattern LINE =
      Pattern.compile(
          "(level|game)_([0-9a-f]{1,16})_best_([0-9]{1,18})_check_([0-9a-f]{8})"
              .replace("_", "[^0-9a-z]{1,8}"));

  private record Line(String level, long best) {
    boolean isNumbered() {
      return level.startsWith("level");
    }
  }

  private final Shelf shelf;
  private final Playable pack;
  private final List<String> keys;

  // A line whose level is not in the pack has 0.
  private final Map<Line, Integer> numbers = new HashMap<>();
  private final Map<Integer, Long> pars = new HashMap<>();
  private final Map<Integer, String> levelNames = new HashMap<>();
  private final Map<List<?>, Optional<Boolean>> searched = new HashMap<>();

  ReleasedProgress(Shelf shelf, Playable pack, List<String> keys) {
    this.shelf = shelf;
    this.pack = pack;
    this.keys = keys;
  }

  Stream<Long> bests(int number) {
    return numbers.keySet().stream()
        .filter(line -> numbers.getOrDefault(line, 0) == number)
        .filter(line -> !line.isNumbered() || numbers.keySet().stream().noneMatch(this::beatsPar))
        .map(Line::best);
  }

  void notePar(int number, long par) {
    pars.put(number, par);
  }

  /** Reads the lines, given the names of all texts, and returns how many are damaged. */
  int load(Set<String> names) throws IOException {
    List<String> ties = names.stream().filter(name -> name.endsWith(ENDING)).sorted().toList();
    Map<Line, Integer> untied = new HashMap<>();
    int damaged = 0;
    for (String text : shelf.releasedText(pack.id() + ".progress").lines().toList()) {
      boolean sound = text.isBlank();
      // If a line break was damaged, two results share a line.
      for (Matcher found = LINE.matcher(text); found.find(); ) {
        Line line = new Line(found.group(1) + " " + found.group(2), Long.parseLong(found.group(3)));
        if (TextHash.of(line.level + " " + line.best).endsWith(found.group(4))) {
          sound = true;
          String start = startOfTie(line);
          ties.stream()
              .filter(name -> name.startsWith(start))
              .findFirst()
              .map(name -> keys.indexOf(name.substring(start.length()).replace(ENDING, "")) + 1)
              .ifPresentOrElse(number -> numbers.put(line, number), () -> untied.put(line, 0));
        }
      }
      damaged += sound ? 0 : 1;
    }
    tie(untied);
    return damaged;
  }

  private void tie(Map<Line, Integer> lines) {
    int effort = MOST_MOVES_TRIED / Math.max(lines.size(), 1);
    lines.replaceAll((line, none) -> numberOf(line, effort));
    if (lines.entrySet().stream()
        .anyMatch(tie -> tie.getKey().isNumbered() && tie.getValue() == 0)) {
      lines.keySet().removeIf(Line::isNumbered);
    }
    lines.values().removeIf(number -> number == 0);
    numbers.putAll(lines);
    try {
      for (Map.Entry<Line, Integer> line : lines.entrySet()) {
        String key = keys.get(line.getValue() - 1);
        shelf.write(startOfTie(line.getKey()) + key + ENDING, key + "\n");
      }
    } catch (IOException readOnly) {
      // The lines serve as they are, and are tied another time.
    }
  }

  private String startOfTie(Line line) {
    return pack.id() + "." + line.level.replace(' ', '-') + "." + line.best + ".";
  }

  /** Returns the first level that has a line's name and may have its score, or else 0. */
  private int numberOf(Line line, int effort) {
    if (line.isNumbered() && pack.levels().isGenerated()) {
      return 0;
    }
    int[] named =
        IntStream.rangeClosed(1, keys.size())
            .filter(n -> levelNames.computeIfAbsent(n, this::nameOf).equals(line.level))
            .toArray();
    boolean isSure = !line.isNumbered() && named.length == 1;
    return IntStream.of(named)
        .filter(number -> isSure || hasScore(number, line.best, effort).orElse(true))
        .findFirst()
        .orElse(0);
  }

  // A score below par suggests another level. But par comes from the hints, which need not be the
  // best, so the score stands if a search finds a solution that has it.
  private boolean beatsPar(Line line) {
    int number = numbers.getOrDefault(line, 0);
    return line.isNumbered()
        && line.best < pars.getOrDefault(number, 0L)
        && !hasScore(number, line.best, MOST_MOVES_TRIED / numbers.size()).orElse(false);
  }

  private Optional<Boolean> hasScore(int number, long score, int effort) {
    return searched.computeIfAbsent(
        List.of(number, score), first -> Puzzles.canBeWonWith(level(number), score, effort));
  }

  private String nameOf(int number) {
    Play<?, ?> level = level(number);
    Settings settings = Plays.identity(level);
    if (settings.equals(Settings.empty())) {
      return "level " + number;
    }
    String id = Plays.notation(level).orElseThrow().id();
    return "game " + TextHash.of(new TextFields().add(id).addSettings(settings).toString());
  }

  private Play<?, ?> level(int number) {
    return Play.of(pack, Presets.level(number));
  }
}
