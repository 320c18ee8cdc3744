package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a player remembers: one kind for each known cell. Immutable; a changed copy shares nearly
 * everything with the original. It has no bounds, so it does not give away the field's.
 */
public final class Memory {
  private static final Memory EMPTY = new Memory(PatriciaTrie.empty(), PatriciaTrie.empty());

  // Walls are kept apart, so that a bot lists its few goals without passing its many walls.
  private final PatriciaTrie<ElementKind> walls;
  private final PatriciaTrie<ElementKind> others;

  private Memory(PatriciaTrie<ElementKind> walls, PatriciaTrie<ElementKind> others) {
    this.walls = walls;
    this.others = others;
  }

  /** Returns the memory of one who has seen nothing. */
  public static Memory empty() {
    return EMPTY;
  }

  /** Returns this memory with a cell added, or as it is if the cell is already known. */
  public Memory add(Cell cell, ElementKind kind) {
    Objects.requireNonNull(kind, "kind");
    long key = keyOf(cell.x(), cell.y());
    if (kindAt(cell.x(), cell.y()) != null) {
      return this;
    }
    return kind.equals(ElementKind.WALL)
        ? new Memory(walls.with(key, kind), others)
        : new Memory(walls, others.with(key, kind));
  }

  /**
   * Returns this memory without a cell.
   *
   * @throws NoSuchElementException if the cell is not known
   */
  public Memory remove(Cell cell) {
    long key = keyOf(cell.x(), cell.y());
    if (others.get(key) != null) {
      return new Memory(walls, others.without(key));
    }
    if (walls.get(key) == null) {
      throw new NoSuchElementException("cannot forget " + cell + ": nothing is remembered there");
    }
    return new Memory(walls.without(key), others);
  }

  /** Returns what is remembered at a cell, if anything. */
  public Optional<ElementKind> at(Cell cell) {
    return Optional.ofNullable(kindAt(cell.x(), cell.y()));
  }

  /** Returns the number of known cells. */
  public int size() {
    return walls.size() + others.size();
  }

  /** Returns the known cells, in reading order. */
  public List<Cell> cells() {
    return Stream.concat(cellsIn(walls).stream(), cellsIn(others).stream()).sorted().toList();
  }

  /** Returns the cells at which one kind is remembered, in reading order. */
  public List<Cell> cellsOf(ElementKind kind) {
    if (kind.equals(ElementKind.WALL)) {
      return cellsIn(walls);
    }
    return cellsIn(others).stream()
        .filter(cell -> kind.equals(kindAt(cell.x(), cell.y())))
        .toList();
  }

  @Nullable ElementKind kindAt(int x, int y) {
    long key = keyOf(x, y);
    ElementKind other = others.get(key);
    return other != null ? other : walls.get(key);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Memory that && walls.equals(that.walls) && others.equals(that.others);
  }

  @Override
  public int hashCode() {
    return 31 * walls.hashCode() + others.hashCode();
  }

  /** Returns the known cells, as in {@code [wall at 0,0, treasure at 2,3]}. */
  @Override
  public String toString() {
    return cells().stream().map(cell -> at(cell).orElseThrow() + " at " + cell).toList().toString();
  }

  // With the sign bits flipped, the unsigned order of keys is the reading order of cells.
  private static long keyOf(int x, int y) {
    return (long) (y ^ Integer.MIN_VALUE) << 32 | Integer.toUnsignedLong(x ^ Integer.MIN_VALUE);
  }

  private static List<Cell> cellsIn(PatriciaTrie<ElementKind> known) {
    return known.list(
        (key, kind) ->
            new Cell(key.intValue() ^ Integer.MIN_VALUE, (int) (key >>> 32) ^ Integer.MIN_VALUE));
  }
}
