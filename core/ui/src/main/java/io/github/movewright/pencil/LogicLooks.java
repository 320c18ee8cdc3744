package io.github.movewright.pencil;

import io.github.movewright.game.Game;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Tile;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The screen, controls and hints of a logic puzzle. Immutable.
 *
 * <p>Spots that are cells make a board, with its regions outlined and its clues in the cells or
 * along the edges. A cell among them that is no spot is a wall. Any other spots make a list. A
 * click cycles through two values; more get a pad and pencil marks. A value that is shown as one
 * letter or digit has that key.
 *
 * @param <S> a spot
 * @param <V> a value
 */
public final class LogicLooks<S, V> {
  static final Tile DOT =
      Tile.of("×").withAscii("x").withColour(Colour.GREY).withSprite(Picture.circle(50, 50, 7));
  private static final Tile SHADED =
      Tile.of("■").withAscii("#").withSprite(Picture.rectangle(12, 12, 76, 76, 8));

  private record Words(String title, String instructions) {}

  private final SpotLayout<S, V> layout;
  private final Words words;
  private final Function<? super V, Tile> tiles;
  private final BiFunction<? super S, Map<S, V>, Colour> backgrounds;
  private final int supply;

  private LogicLooks(
      SpotLayout<S, V> layout,
      Words words,
      Function<? super V, Tile> tiles,
      BiFunction<? super S, Map<S, V>, Colour> backgrounds,
      int supply) {
    this.layout = layout;
    this.words = words;
    this.tiles = Objects.requireNonNull(tiles, "tiles");
    this.backgrounds = Objects.requireNonNull(backgrounds, "backgrounds");
    this.supply = supply;
  }

  /** Returns the usual looks: a value is its text, but {@code true} is a shaded cell. */
  public static <S, V> LogicLooks<S, V> of(LogicPuzzle<S, V> puzzle) {
    return of(SpotLayout.of(puzzle));
  }

  static <S, V> LogicLooks<S, V> of(SpotLayout<S, V> layout) {
    return new LogicLooks<>(
        layout, new Words("", ""), LogicLooks::usual, (spot, entries) -> Colour.PLAIN, 0);
  }

  /** Returns these looks under a name for people. */
  public LogicLooks<S, V> withTitle(String title) {
    Words named = new Words(Objects.requireNonNull(title, "title"), words.instructions());
    return new LogicLooks<>(layout, named, tiles, backgrounds, supply);
  }

  /** Returns these looks with the rules in a sentence or two, which stand by the board. */
  public LogicLooks<S, V> withInstructions(String instructions) {
    Words told = new Words(words.title(), Objects.requireNonNull(instructions, "instructions"));
    return new LogicLooks<>(layout, told, tiles, backgrounds, supply);
  }

  /**
   * Returns these looks with a tile for each value. One with no colour is plain where it is given
   * and blue where it is entered. The puzzle's blank value is always a dot.
   */
  public LogicLooks<S, V> withTiles(Function<? super V, Tile> tiles) {
    return new LogicLooks<>(layout, words, tiles, backgrounds, supply);
  }

  /**
   * Returns these looks with a background for each spot, which may depend on all that is entered or
   * given, as a lamp's light does. {@link Colour#PLAIN} is none.
   */
  public LogicLooks<S, V> withBackgrounds(BiFunction<? super S, Map<S, V>, Colour> backgrounds) {
    return new LogicLooks<>(layout, words, tiles, backgrounds, supply);
  }

  /** Returns these looks with a pad that counts down, since each value is needed so many times. */
  public LogicLooks<S, V> withSupply(int each) {
    if (each < 1) {
      throw new IllegalArgumentException("each value is needed at least once, but got " + each);
    }
    return new LogicLooks<>(layout, words, tiles, backgrounds, each);
  }

  /** Returns the game of this puzzle on screen. */
  public Presentation<Map<S, V>, LogicMove<S, V>> presentation(LogicGame<S, V> game) {
    return presentation(game, entries -> entries, move -> move);
  }

  /**
   * Returns a game that has states and moves of its own on screen.
   *
   * @param entries what is written in a state, with or without the givens
   * @param moves the game's own form of a move
   */
  public <T, M> Presentation<T, M> presentation(
      Game<T, M> game, Function<? super T, Map<S, V>> entries, Function<LogicMove<S, V>, M> moves) {
    Map<Cell, String> signs = game instanceof LogicGame<?, ?> own ? own.signs() : Map.of();
    PresentationBuilder<T, M> builder =
        Presentation.builder(
                game,
                scene ->
                    new LogicScreen<>(this, signs, scene, entries.apply(scene.state())).screen())
            .adviser(state -> LogicHints.next(layout, entries.apply(state), moves));
    new LogicControls<S, V, T, M>(this, entries, moves).addTo(builder);
    return (words.title().isEmpty() ? builder : builder.title(words.title())).build();
  }

  SpotLayout<S, V> layout() {
    return layout;
  }

  LogicPuzzle<S, V> puzzle() {
    return layout.puzzle();
  }

  String instructions() {
    return words.instructions();
  }

  boolean hasPad() {
    return puzzle().values().size() > 2;
  }

  Tile tile(V value) {
    return puzzle().blank().equals(Optional.of(value)) ? DOT : tiles.apply(value);
  }

  Colour background(S spot, Map<S, V> written) {
    return backgrounds.apply(spot, written);
  }

  /** Returns how often each value is needed, or 0 if that is not known. */
  int supply() {
    return supply;
  }

  private static Tile usual(Object value) {
    if (value instanceof Boolean isShaded) {
      return isShaded ? SHADED : DOT;
    }
    return Tile.of(value.toString());
  }
}
