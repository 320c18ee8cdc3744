package io.github.movewright.puzzles.tetromino;

import io.github.movewright.game.Event;
import io.github.movewright.game.Refusal;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * An immutable field of settled cells and any number of live pieces. It has no clock and no score,
 * and does nothing by itself; {@link Tetromino} is one game made of it.
 *
 * <pre>{@code
 * Field field = Field.of(4, 6).spawn(Kind.I).orElseThrow();
 * field = field.drop(0).orElseThrow();
 * int lines = field.eraseLines().events().size(); // 1
 * }</pre>
 *
 * <p>Live pieces have the ids 0 to n-1, in order of spawning; when one settles, the later ones move
 * up. An operation that cannot be done is refused with an {@link Obstacle} or {@link NoSuchPiece}.
 *
 * <p>0,0 is the top left. Moving a piece, settling it and erasing a line each take time logarithmic
 * in the field's sides, and linear in the number of live pieces. A drop crosses the air above the
 * pile in one step, and then goes row by row.
 */
public final class Field {
  private final Pile pile;
  private final LivePieces live;
  private final Rotation rotation;
  private final boolean gameOver;

  private Field(Pile pile, LivePieces live, Rotation rotation, boolean gameOver) {
    this.pile = pile;
    this.live = live;
    this.rotation = rotation;
    this.gameOver = gameOver;
  }

  /** Returns an empty field of 10 by 20 with the plain rotation rule. */
  public static Field empty() {
    return of(10, 20);
  }

  /** Returns an empty field with the plain rotation rule. Sides are from 1 to 2<sup>26</sup>. */
  public static Field of(int width, int height) {
    return new Field(Pile.empty(width, height), LivePieces.NONE, Rotation.plain(), false);
  }

  /** Returns this field with another rotation rule. Equal fields have equal rules. */
  public Field withRotation(Rotation rule) {
    return new Field(pile, live, Objects.requireNonNull(rule, "rule"), gameOver);
  }

  /** Returns this field with the game-over flag set or cleared, which changes nothing else. */
  public Field withGameOver(boolean over) {
    return new Field(pile, live, rotation, over);
  }

  /**
   * Returns this field with its settled cells replaced by a drawing.
   *
   * @param rows the lowest rows, the last on the floor, as letters of kinds and dots
   * @throws IllegalArgumentException if a row is malformed, or would bury a live piece
   */
  public Field withSettled(String... rows) {
    Pile drawn = pile.drawn(List.of(rows));
    for (int id = 0; id < live.count(); id++) {
      if (drawn.obstacle(live.get(id), 0) != null) {
        throw new IllegalArgumentException("the rows overlap the live piece " + id);
      }
    }
    return with(drawn, live);
  }

  /** Returns the number of columns. */
  public int width() {
    return pile.width();
  }

  /** Returns the number of rows. */
  public int height() {
    return pile.height();
  }

  /** Returns the game-over flag, which only {@link #withGameOver} changes. */
  public boolean isGameOver() {
    return gameOver;
  }

  /** Returns the live pieces, each at the index that is its id. */
  public List<Piece> pieces() {
    return live.asList();
  }

  /**
   * Returns the kind in a cell, live or settled, unless it is empty.
   *
   * @throws IndexOutOfBoundsException naming the cell and the size, if it is off the field
   */
  public Optional<Kind> kindAt(Cell cell) {
    char letter = pile.letterAt(cell);
    if (letter != PileRow.EMPTY) {
      return Optional.of(Kind.of(letter));
    }
    int id = live.ownerOf(cell.x(), cell.y());
    return id == LivePieces.NOBODY ? Optional.empty() : Optional.of(live.get(id).kind());
  }

  /**
   * Returns the id of the live piece that covers a cell, if one does.
   *
   * @throws IndexOutOfBoundsException naming the cell and the size, if it is off the field
   */
  public OptionalInt ownerOf(Cell cell) {
    pile.requireInside(cell);
    int id = live.ownerOf(cell.x(), cell.y());
    return id == LivePieces.NOBODY ? OptionalInt.empty() : OptionalInt.of(id);
  }

  /** Returns where a {@link #drop} would leave a live piece, or nothing for an unknown id. */
  public Optional<Piece> ghostOf(int id) {
    if (!live.has(id)) {
      return Optional.empty();
    }
    Piece piece = live.get(id);
    return Optional.of(piece.shifted(0, Math.min(pile.fall(piece), live.fall(piece, id))));
  }

  /** Adds a live piece at the top, centred or just left of it; {@link Spawned} gives its id. */
  public Step<Field> spawn(Kind kind) {
    // On a field of one row, only the empty top of an i's square sticks out.
    return spawn(kind, new Cell((width() - kind.side()) / 2, Math.min(0, height() - 2)));
  }

  /** Adds a live piece, facing up, at a {@linkplain Piece#position position}. */
  public Step<Field> spawn(Kind kind, Cell position) {
    Piece piece = new Piece(kind, position, Direction.UP);
    if (kind.side() > width() || piece.bottom() - piece.top() >= height()) {
      return Step.refused(Obstacle.FIELD_TOO_SMALL);
    }
    int id = live.count();
    return place(id, piece, List.of(new Spawned(id)));
  }

  /** Puts a live piece at a {@linkplain Piece#position position}, whatever lies between. */
  public Step<Field> moveTo(int id, Cell position) {
    if (!live.has(id)) {
      return unknown(id);
    }
    Piece piece = live.get(id);
    return place(id, new Piece(piece.kind(), position, piece.facing()), List.of());
  }

  /** Moves a live piece one column to the left. */
  public Step<Field> left(int id) {
    return live.has(id) ? place(id, live.get(id).shifted(-1, 0), List.of()) : unknown(id);
  }

  /** Moves a live piece one column to the right. */
  public Step<Field> right(int id) {
    return live.has(id) ? place(id, live.get(id).shifted(1, 0), List.of()) : unknown(id);
  }

  /** Moves a live piece one row down, or settles it if the floor or a settled cell stops it. */
  public Step<Field> down(int id) {
    if (!live.has(id)) {
      return unknown(id);
    }
    Piece piece = live.get(id);
    return pile.obstacle(piece, 1) == null
        ? place(id, piece.shifted(0, 1), List.of())
        : settle(id, piece);
  }

  /**
   * Moves a live piece down as far as it goes, and settles it unless only another live piece stops
   * it. If it lies on such a piece already, the drop is refused.
   */
  public Step<Field> drop(int id) {
    if (!live.has(id)) {
      return unknown(id);
    }
    Piece piece = live.get(id);
    int toPile = pile.fall(piece);
    int toPiece = live.fall(piece, id);
    return toPile <= toPiece
        ? settle(id, piece.shifted(0, toPile))
        : place(id, piece.shifted(0, Math.max(1, toPiece)), List.of());
  }

  /**
   * Turns a live piece by the field's rotation rule.
   *
   * @throws RuleException if the rule throws, or returns another kind of piece
   */
  public Step<Field> rotate(int id, Turn turn) {
    Objects.requireNonNull(turn, "turn");
    if (!live.has(id)) {
      return unknown(id);
    }
    Piece piece = live.get(id);
    Optional<Piece> turned =
        RuleException.call("rotation", () -> piece, () -> turned(id, piece, turn));
    return turned.isEmpty()
        ? Step.refused(Obstacle.NO_ROOM_TO_TURN)
        : place(id, turned.get(), List.of());
  }

  private Optional<Piece> turned(int id, Piece piece, Turn turn) {
    Optional<Piece> turned = rotation.rotate(piece, turn, tried -> obstacle(id, tried) == null);
    if (Objects.requireNonNull(turned, "it returned null").isPresent()
        && turned.get().kind() != piece.kind()) {
      throw new IllegalArgumentException("it changed the piece into " + turned.get());
    }
    return turned;
  }

  /**
   * Removes every row that is full of settled cells, and moves everything above it down, live
   * pieces included. The events are one {@link LineErased} for each, from the top.
   */
  public Step.Accepted<Field> eraseLines() {
    List<Event> erased = new ArrayList<>();
    Field field = this;
    for (int y = pile.highestLine(); y < height(); y = field.pile.highestLine()) {
      field = field.withoutLine(y);
      erased.add(new LineErased(y, field));
    }
    return Step.to(field, erased);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Field that
        && gameOver == that.gameOver
        && live.equals(that.live)
        && rotation.equals(that.rotation)
        && pile.equals(that.pile);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * pile.hashCode() + live.hashCode()) + Boolean.hashCode(gameOver);
  }

  /** Returns a line for each row: dots, small letters if settled, and capitals if live. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < height(); y++) {
      PileRow row = pile.row(y);
      for (int x = 0; x < width(); x++) {
        text.append(row.letter(x));
      }
      text.append(y + 1 < height() ? "\n" : "");
    }
    for (Piece piece : pieces()) {
      for (Cell cell : piece.cells()) {
        text.setCharAt(cell.y() * (width() + 1) + cell.x(), piece.kind().name().charAt(0));
      }
    }
    return text.toString();
  }

  Pile pile() {
    return pile;
  }

  Piece piece(int id) {
    return live.get(id);
  }

  Field withoutPiece(int id) {
    return with(pile, live.without(id));
  }

  private Field with(Pile settled, LivePieces pieces) {
    return new Field(settled, pieces, rotation, gameOver);
  }

  private Field withoutLine(int y) {
    return with(pile.without(y), live.map(piece -> piece.top() < y ? piece.shifted(0, 1) : piece));
  }

  private @Nullable Obstacle obstacle(int id, Piece piece) {
    Obstacle settled = pile.obstacle(piece, 0);
    return settled == null && live.fall(piece, id) < 0 ? Obstacle.LIVE_PIECE : settled;
  }

  private Step<Field> place(int id, Piece piece, List<Event> events) {
    Obstacle obstacle = obstacle(id, piece);
    return obstacle == null
        ? Step.to(with(pile, live.with(id, piece)), events)
        : Step.refused(obstacle);
  }

  private Step<Field> settle(int id, Piece piece) {
    Field field = with(pile.with(piece), live.without(id));
    return Step.to(field, List.of(new Settled(id, piece, field)));
  }

  private Step<Field> unknown(int id) {
    return Step.refused(new NoSuchPiece(id, live.count()));
  }

  /**
   * A piece was added.
   *
   * @param id its id, which is the highest
   */
  public record Spawned(int id) implements Event {}

  /**
   * A piece settled.
   *
   * @param id the id that it had
   * @param piece where it came to rest
   * @param field the field just afterwards
   */
  public record Settled(int id, Piece piece, Field field) implements Event {}

  /**
   * A full row was removed.
   *
   * @param y the row
   * @param field the field just afterwards, in which any lower lines are still there
   */
  public record LineErased(int y, Field field) implements Event {}

  /**
   * An operation named no live piece.
   *
   * @param id the id that was given
   * @param count how many pieces are live
   */
  public record NoSuchPiece(int id, int count) implements Refusal {
    @Override
    public String reason() {
      String known = count == 0 ? "no piece is live" : "expected 0 to " + (count - 1);
      return "no live piece has the id " + id + "; " + known;
    }
  }
}
