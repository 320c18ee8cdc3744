package io.github.movewright.puzzles.tetromino;

import static io.github.movewright.puzzles.tetromino.TetrominoState.FALLING;

import io.github.movewright.game.Event;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Presentation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The game of falling blocks: gravity, a seeded bag of seven, preview, hold, lock delay, score and
 * levels, on a {@link Field} with the Super Rotation System.
 *
 * <pre>{@code
 * Tetromino game = Tetromino.random(7).withLevel(5);
 * TetrominoState state = game.play(game.start(), Tetromino.Move.LEFT).orElseThrow();
 * state = game.tick(state).state();
 * }</pre>
 *
 * <p>When a piece locks, the events are {@link Field.Settled}, a {@link Field.LineErased} for each
 * line, and then {@link Scored} and {@link LevelReached} where they apply.
 */
public final class Tetromino
    implements RealTimeGame<TetrominoState, Tetromino.Move>,
        NotatedGame<TetrominoState, Tetromino.Move> {
  private static final int SHORTEST_SIDE = PieceShape.CELLS;
  private static final int LONGEST_SIDE = 500;
  private static final List<Move> MOVES = List.of(Move.values());

  private final long seed;
  private final int width;
  private final int height;
  private final int level;

  private Tetromino(long seed, int width, int height, int level) {
    this.seed = seed;
    this.width = width;
    this.height = height;
    this.level = level;
  }

  /** Returns the game on 10 by 20, from level 1, whose pieces follow from a seed. */
  public static Tetromino random(long seed) {
    return new Tetromino(seed, 10, 20, 1);
  }

  /**
   * Returns the game for the settings {@code seed}, {@code width}, {@code height} and {@code
   * level}. Those left out are as in {@code random(0)}.
   *
   * @throws IllegalArgumentException naming the setting, if one is unknown or out of range
   */
  public static Tetromino from(Settings settings) {
    Settings all =
        settings.requireOnly("height", "level", "seed", "width").orElse(random(0).settings());
    return random(all.number("seed"))
        .withSize(
            all.integer("width", SHORTEST_SIDE, LONGEST_SIDE),
            all.integer("height", SHORTEST_SIDE, LONGEST_SIDE))
        .withLevel(all.integer("level", 1, FallTimers.FASTEST_LEVEL));
  }

  /** Returns this game on a field of another size. Sides are from 4 to 500. */
  public Tetromino withSize(int columns, int rows) {
    boolean small = Math.min(columns, rows) < SHORTEST_SIDE;
    if (small || Math.max(columns, rows) > LONGEST_SIDE) {
      throw new IllegalArgumentException(
          ("a field of " + columns + " by " + rows)
              + (small ? " is too small for a piece" : " is too large")
              + ("; expected sides from " + SHORTEST_SIDE + " to " + LONGEST_SIDE));
    }
    return new Tetromino(seed, columns, rows, level);
  }

  /** Returns this game starting at another level, from 1 to 20. */
  public Tetromino withLevel(int first) {
    if (first < 1 || first > FallTimers.FASTEST_LEVEL) {
      throw new IllegalArgumentException(
          "the first level is from 1 to " + FallTimers.FASTEST_LEVEL + ", but got " + first);
    }
    return new Tetromino(seed, width, height, first);
  }

  /** Returns this game with its looks and controls, and the {@link TetrominoBot} for hints. */
  public Presentation<TetrominoState, Move> presentation() {
    return TetrominoControls.of(this);
  }

  @Override
  public TetrominoState start() {
    Field field = Field.of(width, height).withRotation(Rotation.superRotationSystem());
    return TetrominoState.start(field, seed, level);
  }

  @Override
  public List<Move> moves(TetrominoState state) {
    return legalAmong(state, MOVES);
  }

  @Override
  public Step<TetrominoState> play(TetrominoState state, Move move) {
    Field field = state.field();
    if (field.isGameOver()) {
      return Step.refused(TetrominoRefusal.GAME_OVER);
    }
    return switch (move) {
      case LEFT -> field.left(FALLING).map(state::steered);
      case RIGHT -> field.right(FALLING).map(state::steered);
      case CLOCKWISE -> field.rotate(FALLING, Turn.CLOCKWISE).map(state::steered);
      case ANTICLOCKWISE -> field.rotate(FALLING, Turn.ANTICLOCKWISE).map(state::steered);
      case SOFT_DROP ->
          field.moveTo(FALLING, state.falling().position().plus(0, 1)).map(state::lowered);
      case HARD_DROP -> state.locked();
      case HOLD ->
          state.canHold() ? Step.to(state.swapped()) : Step.refused(TetrominoRefusal.HELD_ALREADY);
    };
  }

  @Override
  public Status status(TetrominoState state) {
    return state.field().isGameOver() ? Status.lost() : Status.playing();
  }

  @Override
  public int ticksPerSecond() {
    return FallTimers.TICKS_PER_SECOND;
  }

  @Override
  public Step.Accepted<TetrominoState> tick(TetrominoState state) {
    return state.field().isGameOver() ? Step.to(state) : state.ticked();
  }

  @Override
  public String id() {
    return "tetromino";
  }

  @Override
  public Settings settings() {
    return Settings.empty()
        .with("seed", seed)
        .with("width", width)
        .with("height", height)
        .with("level", level);
  }

  @Override
  public String format(Move move) {
    return move.word;
  }

  @Override
  public Move parse(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    for (Move move : MOVES) {
      if (move.word.equals(word)) {
        return move;
      }
    }
    String words = MOVES.stream().map(this::format).collect(Collectors.joining(", "));
    throw new IllegalArgumentException("expected one of " + words + ", but got \"" + text + "\"");
  }

  /** What a player can do with the falling piece. */
  public enum Move {
    /** One column to the left. */
    LEFT("left"),
    /** One column to the right. */
    RIGHT("right"),
    /** A quarter turn clockwise, with wall kicks. */
    CLOCKWISE("clockwise"),
    /** A quarter turn anticlockwise, with wall kicks. */
    ANTICLOCKWISE("anticlockwise"),
    /** One row down. It never locks the piece, so a key held too long does no harm. */
    SOFT_DROP("soft-drop"),
    /** All the way down, where the piece locks at once. */
    HARD_DROP("hard-drop"),
    /** Puts the piece aside, and goes on with the one held before or else the next. */
    HOLD("hold");

    private final String word;

    Move(String word) {
      this.word = word;
    }
  }

  /**
   * A piece completed lines.
   *
   * @param lines how many, from 1 to 4
   * @param points what they were worth
   */
  public record Scored(int lines, long points) implements Event {}

  /**
   * The level rose.
   *
   * @param level the new level
   */
  public record LevelReached(int level) implements Event {}
}
