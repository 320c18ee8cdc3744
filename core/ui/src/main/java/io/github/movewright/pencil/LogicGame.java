package io.github.movewright.pencil;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A logic puzzle as a game. Its state is what the player has entered. As on paper, a value that
 * breaks a rule may be written, and shows as a conflict. Immutable.
 *
 * @param <S> a spot
 * @param <V> a value
 */
public final class LogicGame<S, V> implements NotatedGame<Map<S, V>, LogicMove<S, V>> {
  private final String id;
  private final LogicPuzzle<S, V> puzzle;
  private final Settings settings;
  private final Map<Cell, String> signs;
  private final Map<String, S> spots;
  private final Map<String, V> values;

  LogicGame(String id, LogicPuzzle<S, V> puzzle, Settings settings, Map<Cell, String> signs) {
    this.id = Objects.requireNonNull(id, "id");
    this.puzzle = puzzle;
    this.settings = settings;
    this.signs = signs;
    spots = byText(puzzle.spots(), "spot");
    values = byText(puzzle.values(), "value");
  }

  /**
   * Returns the game of one puzzle, which saved games know by an id. They write spots and values by
   * their {@code toString()}, and open only with the same puzzle.
   *
   * @throws IllegalArgumentException if two spots or two values read the same, or one reads as
   *     nothing
   */
  public static <S, V> LogicGame<S, V> of(String id, LogicPuzzle<S, V> puzzle) {
    List<String> parts = new ArrayList<>();
    puzzle.givens().forEach((spot, value) -> parts.add(spot + "=" + value));
    puzzle.clues().forEach(clue -> parts.add(clue.at() + ":" + clue.text()));
    // The names are left out, so that an author can reword a rule without spoiling saved games.
    puzzle
        .rules()
        .forEach(
            rule ->
                parts.add(
                    rule.spots().stream().map(Object::toString).sorted().toList().toString()));
    Collections.sort(parts);
    String fingerprint = Integer.toHexString(parts.hashCode());
    return new LogicGame<>(
        id,
        puzzle,
        Settings.empty().with(Settings.IDENTITY_PREFIX + "puzzle", fingerprint),
        Map.of());
  }

  /** Returns the puzzle. */
  public LogicPuzzle<S, V> puzzle() {
    return puzzle;
  }

  /** Returns this game with the usual {@linkplain LogicLooks looks}, controls and hints. */
  public Presentation<Map<S, V>, LogicMove<S, V>> presentation() {
    return LogicLooks.of(puzzle).presentation(this);
  }

  /** Returns no entries. The givens belong to the puzzle. */
  @Override
  public Map<S, V> start() {
    return Map.of();
  }

  @Override
  public List<LogicMove<S, V>> moves(Map<S, V> entries) {
    if (puzzle.isSolvedBy(entries)) {
      return List.of();
    }
    List<Optional<V>> options =
        Stream.concat(Stream.of(Optional.<V>empty()), puzzle.values().stream().map(Optional::of))
            .toList();
    return puzzle.spots().stream()
        .flatMap(spot -> options.stream().map(value -> new LogicMove<>(spot, value)))
        .filter(move -> refusal(entries, move).isEmpty())
        .toList();
  }

  @Override
  public Step<Map<S, V>> play(Map<S, V> entries, LogicMove<S, V> move) {
    String refusal = puzzle.isSolvedBy(entries) ? "the puzzle is solved" : refusal(entries, move);
    if (!refusal.isEmpty()) {
      return Step.refused(refusal);
    }
    Map<S, V> next = new LinkedHashMap<>(entries);
    next.remove(move.spot());
    move.value().ifPresent(value -> next.put(move.spot(), value));
    return Step.to(Collections.unmodifiableMap(next));
  }

  @Override
  public Status status(Map<S, V> entries) {
    return puzzle.isSolvedBy(entries) ? Status.solved() : Status.playing();
  }

  @Override
  public int players() {
    return 1;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public String format(LogicMove<S, V> move) {
    return move.toString();
  }

  @Override
  public LogicMove<S, V> parse(String text) {
    // The text of a spot or a value may hold an equals sign itself, as a record's does.
    for (int at = text.indexOf('='); at >= 0; at = text.indexOf('=', at + 1)) {
      S spot = spots.get(text.substring(0, at).strip());
      String value = text.substring(at + 1).strip();
      if (spot != null && (value.isEmpty() || values.containsKey(value))) {
        return new LogicMove<>(spot, Optional.ofNullable(values.get(value)));
      }
    }
    throw new IllegalArgumentException(
        "expected a spot and a value of this puzzle, such as "
            + LogicMove.of(puzzle.spots().get(0), puzzle.values().get(0))
            + ", but got "
            + Printable.quoted(text));
  }

  @Override
  public String toString() {
    return id + " " + settings;
  }

  /** Returns the {@linkplain Sheet#signs signs} of its sheet, which a puzzle has only as rules. */
  Map<Cell, String> signs() {
    return signs;
  }

  /** Returns why a move cannot be played in an unsolved puzzle, or nothing. */
  private String refusal(Map<S, V> entries, LogicMove<S, V> move) {
    if (!move.spot().equals(spots.get(move.spot().toString().strip()))) {
      return "nothing can be written there";
    } else if (!move.value().map(puzzle.values()::contains).orElse(true)) {
      return "this puzzle has no such value";
    } else if (puzzle.givens().containsKey(move.spot())) {
      return "that is given, and cannot be changed";
    } else if (move.value().equals(Optional.ofNullable(entries.get(move.spot())))) {
      return move.value().isEmpty() ? "there is nothing to erase" : "that is written there already";
    }
    return "";
  }

  private static <T> Map<String, T> byText(List<T> things, String what) {
    Map<String, T> byText = new LinkedHashMap<>();
    for (T thing : things) {
      String text = thing.toString().strip();
      if (text.isEmpty() || byText.put(text, thing) != null) {
        throw new IllegalArgumentException(
            "a saved game needs a text of its own for each "
                + what
                + ", but toString() gives "
                + Printable.quoted(text)
                + (text.isEmpty() ? "" : " twice"));
      }
    }
    return byText;
  }
}
