package io.github.movewright.puzzles.tetromino;

import io.github.movewright.game.Event;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A moment in a game of {@link Tetromino}. Immutable. */
public final class TetrominoState {
  /** The id of the only live piece. */
  static final int FALLING = 0;

  private final Field field;
  private final FallTimers descent;
  private final Supply supply;
  private final Scoring tally;

  private TetrominoState(Field field, FallTimers descent, Supply supply, Scoring tally) {
    this.field = field;
    this.descent = descent;
    this.supply = supply;
    this.tally = tally;
  }

  static TetrominoState start(Field field, long seed, int level) {
    return dealt(field, Bag.seeded(seed), null, true, new Scoring(level, 0, 0));
  }

  /**
   * Returns the field. Until the game is over it has one live piece, the falling one, with id 0.
   */
  public Field field() {
    return field;
  }

  /** Returns the next three kinds, the soonest first. */
  public List<Kind> preview() {
    return supply.bag.preview();
  }

  /** Returns the kind that has been put aside, if any. */
  public Optional<Kind> held() {
    return Optional.ofNullable(supply.held);
  }

  /**
   * Returns whether the falling piece may be put aside, which is allowed once until one settles.
   */
  public boolean canHold() {
    return supply.canHold && !field.isGameOver();
  }

  /** Returns the points so far. */
  public long score() {
    return tally.score();
  }

  /** Returns how many lines have been erased. */
  public int lines() {
    return tally.lines();
  }

  /** Returns the level, which rises by one every ten lines. */
  public int level() {
    return tally.level();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof TetrominoState that
        && descent.equals(that.descent)
        && tally.equals(that.tally)
        && supply.equals(that.supply)
        && field.equals(that.field);
  }

  @Override
  public int hashCode() {
    return Objects.hash(field, descent, supply, tally);
  }

  @Override
  public String toString() {
    return field + "\n" + tally + " " + descent + " " + supply;
  }

  Piece falling() {
    return field.piece(FALLING);
  }

  /** Follows a shift or a turn of the falling piece. */
  TetrominoState steered(Field next) {
    return new TetrominoState(next, descent.steered(next.piece(FALLING).bottom()), supply, tally);
  }

  /** Follows a soft drop. */
  TetrominoState lowered(Field next) {
    return new TetrominoState(next, descent.lowered(next.piece(FALLING).bottom()), supply, tally);
  }

  TetrominoState swapped() {
    Field bare = field.withoutPiece(FALLING);
    Kind aside = falling().kind();
    return supply.held == null
        ? dealt(bare, supply.bag, aside, false, tally)
        : entered(bare, supply.held, new Supply(supply.bag, aside, false), tally);
  }

  Step.Accepted<TetrominoState> ticked() {
    int due = descent.rowsDue(level());
    int rows = due == 0 ? 0 : Math.min(due, field.pile().fall(falling()));
    Cell position = falling().position().plus(0, rows);
    Field next = rows == 0 ? field : field.moveTo(FALLING, position).orElseThrow();
    Piece piece = next.piece(FALLING);
    boolean resting = next.pile().obstacle(piece, 1) != null;
    FallTimers clocks = descent.ticked(level(), piece.bottom(), resting);
    return resting && clocks.isDueToLock()
        ? locked()
        : Step.to(new TetrominoState(next, clocks, supply, tally));
  }

  /** Drops and settles the falling piece, erases and scores its lines, and deals the next. */
  Step.Accepted<TetrominoState> locked() {
    Step<Field> dropped = field.drop(FALLING);
    Step.Accepted<Field> erased = dropped.orElseThrow().eraseLines();
    int lines = erased.events().size();
    Scoring after = tally.plus(lines);
    List<Event> events = new ArrayList<>(dropped.events());
    events.addAll(erased.events());
    if (lines > 0) {
      events.add(new Tetromino.Scored(lines, after.score() - score()));
    }
    if (after.level() > level()) {
      events.add(new Tetromino.LevelReached(after.level()));
    }
    return Step.to(dealt(erased.state(), supply.bag, supply.held, true, after), events);
  }

  private static TetrominoState dealt(
      Field field, Bag bag, @Nullable Kind held, boolean canHold, Scoring tally) {
    return entered(field, bag.first(), new Supply(bag.rest(), held, canHold), tally);
  }

  private static TetrominoState entered(Field field, Kind kind, Supply supply, Scoring tally) {
    Step<Field> spawned = field.spawn(kind);
    Field next = spawned.isAccepted() ? spawned.orElseThrow() : field.withGameOver(true);
    return new TetrominoState(next, FallTimers.START, supply, tally);
  }

  /** The pieces that are not on the field. */
  private record Supply(Bag bag, @Nullable Kind held, boolean canHold) {}
}
