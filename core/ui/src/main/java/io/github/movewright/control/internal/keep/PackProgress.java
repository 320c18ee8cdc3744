package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The player's best in each level of one pack, or in each of their own. A result is the match that
 * earned it, under a name with the level's key and the score, and counts only where that match
 * still plays to a win. So it follows its level through any change of the pack.
 */
public final class PackProgress {
  private static final Pattern NAME = Pattern.compile("(.*)\\.(\\w{16})\\.([0-9]{1,18})\\.best");

  private record Result(String key, long best) {}

  private final Shelf shelf;
  private final Playable pack;
  private final List<String> keys;
  private final ReleasedProgress released;
  private final Map<String, Supplier<Play<?, ?>>> levels = new HashMap<>();

  // Results for levels that the pack lacks are kept too, as those may come back.
  private final Map<Result, String> matches = new HashMap<>();
  private final List<Result> unstored = new ArrayList<>();
  private final Map<String, List<Result>> byLevel = new HashMap<>();
  private final Map<List<?>, Boolean> checked = new HashMap<>();

  /** Starts with no results. */
  public PackProgress(Shelf shelf, Playable pack, LevelKeys levelKeys) {
    this.shelf = shelf;
    this.pack = pack;
    keys = levelKeys.of(pack);
    released = new ReleasedProgress(shelf, pack, keys);
    for (String key : keys) {
      Settings level = Presets.level(levels.size() + 1);
      levels.put(key, () -> Play.of(pack, level));
    }
  }

  /** Returns the best result of a level, counted from 1. */
  public Optional<Long> best(int level) {
    return Stream.concat(scores(keys.get(level - 1)), released.bests(level)).min(Long::compare);
  }

  /** Returns the best result of the level that a match is of. */
  public Optional<Long> best(Play<?, ?> level) {
    int number = Plays.level(level);
    return number > 0 ? best(number) : scores(keyOf(level)).min(Long::compare);
  }

  /** Notes a level's par, which may show that the results of release 1.1 are not this pack's. */
  public void notePar(int level, long par) {
    released.notePar(level, par);
  }

  /** Takes in what is stored, and returns how many lines of release 1.1 are damaged. */
  public int load() throws IOException {
    Set<String> names = shelf.names();
    for (String name : names) {
      Matcher parts = NAME.matcher(name.endsWith(".best") ? name : "");
      if (parts.matches() && parts.group(1).equals(pack.id())) {
        Result result = new Result(parts.group(2), Long.parseLong(parts.group(3)));
        if (!matches.containsKey(result)) {
          shelf.read(name).ifPresent(match -> add(result, match));
        }
      }
    }
    return released.load(names);
  }

  /** Keeps the win that a level's match stands at. It counts for this run even if that fails. */
  public void record(Play<?, ?> level, long score) throws IOException {
    String key = keyOf(level);
    if (scores(key).noneMatch(best -> best <= score)) {
      add(new Result(key, score), movesOf(level));
      unstored.add(new Result(key, score));
    }
    for (Result result : List.copyOf(unstored)) {
      shelf.write(nameOf(result), matches.getOrDefault(result, ""));
      unstored.remove(result);
      for (Result other : resultsOf(result.key)) {
        if (other.key.equals(result.key) && other.best > result.best) {
          shelf.delete(nameOf(other));
        }
      }
    }
  }

  private void add(Result result, String match) {
    matches.put(result, match);
    byLevel.keySet().removeIf(key -> LevelKeys.playAlike(key, result.key));
  }

  private String nameOf(Result result) {
    return pack.id() + "." + result.key + "." + result.best + ".best";
  }

  private String keyOf(Play<?, ?> level) {
    int number = Plays.level(level);
    String key = number > 0 ? keys.get(number - 1) : LevelKeys.ofOwn(level);
    levels.putIfAbsent(key, () -> level);
    return key;
  }

  private Stream<Long> scores(String key) {
    return resultsOf(key).stream().map(Result::best);
  }

  private List<Result> resultsOf(String key) {
    return byLevel.computeIfAbsent(
        key, first -> matches.keySet().stream().filter(result -> belongs(result, key)).toList());
  }

  /**
   * A level's key changes with its text. So a result whose own level is gone counts for a level
   * that plays alike, if its moves solve that one.
   */
  private boolean belongs(Result result, String key) {
    return LevelKeys.playAlike(key, result.key)
        && (result.key.equals(key) || !wins(result, result.key))
        && wins(result, key);
  }

  private boolean wins(Result result, String key) {
    String match = matches.getOrDefault(result, "");
    Supplier<Play<?, ?>> level = levels.get(key);
    return level != null
        && checked.computeIfAbsent(
            List.of(match, result.best, key), first -> wins(match, result.best, level.get()));
  }

  private static <S, M> boolean wins(String text, long score, Play<S, M> level) {
    try {
      // The level may have been touched up since. All that counts is that the moves still solve it.
      Match<S, M> match = MatchReader.of(level.match().game()).recovering(any -> {}).parse(text);
      Play<S, M> played =
          new Play<>(level.playable(), level.settings(), level.presentation(), match);
      return Puzzles.isWon(played) && Puzzles.score(played) == score;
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
}
