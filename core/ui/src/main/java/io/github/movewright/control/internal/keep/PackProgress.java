package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The player's best in each level of one pack. A result is a line with the level's key and the
 * match that earned it, and counts only where that match still plays to a win. So it follows its
 * level through any change of the pack, and damage costs only the lines that it touches.
 *
 * <p>Release 1.1 wrote lines such as {@code level 3 best 12 check 5e01c2aa}, which name a level by
 * its number or its settings. Such a line gets its level's key when it is first read. In a
 * generated pack a number meant another level, so that line stays as it is and counts for none.
 */
public final class PackProgress {
  private static final String KEY = "key ";
  private static final Pattern RESULT =
      Pattern.compile(
          String.join(
              "[^0-9a-z]{1,8}",
              "(level|game|key)",
              "([0-9a-f]{1,16})",
              "best",
              "([0-9]{1,18})",
              "check",
              "([0-9a-f]{8})(?: by \\(([A-Za-z0-9_-]+)\\))?"));

  /**
   * One line.
   *
   * @param match the match as one word, or nothing in a result of release 1.1
   */
  private record Result(String name, long best, String match) {
    String check() {
      return TextHash.of(name + " " + best).substring(8);
    }

    @Override
    public String toString() {
      return name
          + " best "
          + best
          + " check "
          + check()
          + (match.isEmpty() ? "" : " by (" + match + ")");
    }
  }

  private final Shelf shelf;
  private final Playable pack;
  private final List<String> names;
  private final Map<String, Integer> numbers = new HashMap<>();

  // Results for levels that the pack lacks are kept too, as those may come back.
  private final Set<Result> results = new LinkedHashSet<>();
  private final Set<String> knownLines = new HashSet<>();
  private final Map<String, List<Result>> byFirstHalf = new HashMap<>();
  private final Map<Integer, List<Result>> byLevel = new HashMap<>();
  private final Map<List<?>, Boolean> checked = new HashMap<>();
  private final Map<Integer, String> releasedNames = new HashMap<>();
  private int damaged;

  /** Starts with no results. */
  public PackProgress(Shelf shelf, Playable pack, LevelKeys levels) {
    this.shelf = shelf;
    this.pack = pack;
    names = levels.of(pack).stream().map(key -> KEY + key).toList();
    names.forEach(name -> numbers.put(name, numbers.size() + 1));
  }

  /** Returns the best result of a level, counted from 1. */
  public Optional<Long> best(int level) {
    return resultsOf(level).stream().map(Result::best).min(Comparator.naturalOrder());
  }

  /** Takes in what is stored, and returns how many of its lines are damaged. */
  public int load() throws IOException {
    if (takeIn(shelf.text(file()))) {
      try {
        store(Set.of());
      } catch (IOException readOnly) {
        // The lines of release 1.1 serve as they are, and get their keys another time.
      }
    }
    return damaged;
  }

  /** Keeps the win that a level's match stands at. It counts for this run even if that fails. */
  public void record(Play<?, ?> level, long score) throws IOException {
    int number = Plays.level(level);
    if (best(number).filter(best -> best <= score).isEmpty()) {
      Set<Result> beaten = new HashSet<>(resultsOf(number));
      beaten.removeIf(result -> !result.name.equals(names.get(number - 1)));
      add(new Result(names.get(number - 1), score, Link.pack(movesOf(level))));
      store(beaten);
    } else {
      store(Set.of());
    }
  }

  private void store(Set<Result> beaten) throws IOException {
    shelf.update(
        file(),
        text -> {
          takeIn(text);
          results.removeAll(beaten);
          beaten.forEach(result -> alike(result.name).remove(result));
          return results.stream().map(result -> result + "\n").collect(Collectors.joining());
        });
  }

  /** Adds a text's results, and returns whether any of them had to be given its key. */
  private boolean takeIn(String text) {
    boolean renamed = false;
    damaged = 0;
    for (String line : text.lines().filter(each -> !knownLines.contains(each)).toList()) {
      boolean sound = line.isBlank();
      // If a line break was damaged, two results share a line.
      Matcher found = RESULT.matcher(line);
      while (found.find()) {
        String match = Objects.requireNonNullElse(found.group(5), "");
        Result result =
            new Result(
                found.group(1) + " " + found.group(2), Long.parseLong(found.group(3)), match);
        if (result.check().equals(found.group(4)) && isWhole(match)) {
          Result keyed = found.group(1).equals("key") ? result : withKey(result);
          renamed |= !keyed.equals(result);
          sound = true;
          add(keyed);
          if (line.equals(keyed.toString())) {
            knownLines.add(line);
          }
        }
      }
      damaged += sound ? 0 : 1;
    }
    return renamed;
  }

  private void add(Result result) {
    if (results.add(result) && result.name.startsWith(KEY)) {
      alike(result.name).add(result);
      byLevel.clear();
    }
  }

  /** Returns the results of all levels that play as the one with this name does. */
  private List<Result> alike(String name) {
    return byFirstHalf.computeIfAbsent(
        LevelKeys.firstHalf(name.substring(KEY.length())), first -> new ArrayList<>());
  }

  private Result withKey(Result released) {
    if (pack.levels().isGenerated() && released.name.startsWith("level ")) {
      return released;
    }
    return IntStream.rangeClosed(1, names.size())
        .filter(number -> releasedName(number).equals(released.name))
        .mapToObj(number -> new Result(names.get(number - 1), released.best, ""))
        .findFirst()
        .orElse(released);
  }

  private String releasedName(int number) {
    return releasedNames.computeIfAbsent(
        number,
        first -> {
          Play<?, ?> level = level(number);
          Settings settings = Plays.identity(level);
          if (settings.equals(Settings.empty())) {
            return "level " + number;
          }
          String id = Plays.notation(level).orElseThrow().id();
          return "game " + TextHash.of(new TextFields().add(id).addSettings(settings).toString());
        });
  }

  private List<Result> resultsOf(int number) {
    return byLevel.computeIfAbsent(
        number,
        first ->
            alike(names.get(number - 1)).stream()
                .filter(result -> belongs(result, number))
                .toList());
  }

  /**
   * A level's key changes with its text. So a result whose own level is gone counts for a level
   * that plays alike, if its moves solve that one.
   */
  private boolean belongs(Result result, int number) {
    int home = numbers.getOrDefault(result.name, 0);
    if (result.match.isEmpty()) {
      return home == number;
    }
    return (home == number || home == 0 || !wins(result, home)) && wins(result, number);
  }

  private boolean wins(Result result, int number) {
    return checked.computeIfAbsent(List.of(result, number), first -> wins(result, level(number)));
  }

  private static <S, M> boolean wins(Result result, Play<S, M> level) {
    try {
      // The level may have been touched up since. All that counts is that the moves still solve it.
      Match<S, M> match =
          MatchReader.of(level.match().game())
              .recovering(any -> {})
              .parse(Link.unpack(result.match));
      Play<S, M> played =
          new Play<>(level.playable(), level.settings(), level.presentation(), match);
      return Puzzles.isWon(played) && Puzzles.score(played) == result.best;
    } catch (FileFormatException | RuleException another) {
      return false;
    }
  }

  /** Returns the saved form of only the moves that have led to where a match stands. */
  private static String movesOf(Play<?, ?> level) {
    Match<?, ?> moves = Plays.forkAt(level, level.match().position()).match();
    moves.advance(level.match().time() - moves.time());
    moves.setOptions(Settings.empty());
    return moves.toText();
  }

  private static boolean isWhole(String match) {
    try {
      return match.isEmpty() || !Link.unpack(match).isEmpty();
    } catch (IllegalArgumentException damage) {
      return false;
    }
  }

  private Play<?, ?> level(int number) {
    return Play.of(pack, Presets.level(number));
  }

  private String file() {
    return pack.id() + ".progress";
  }
}
