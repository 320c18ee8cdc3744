package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import org.jspecify.annotations.Nullable;

/**
 * One thing on the field, as it was at one moment. A {@link Stage} knows it again after it has
 * moved or changed.
 */
public sealed class Element permits HuntPlayer {
  /** The id of whatever neither moves nor acts: such elements of one kind and cell are alike. */
  static final long ANONYMOUS = 0;

  final long id;

  /** The tick at which it came, from which its turns are counted. */
  final long since;

  private final ElementKind kind;
  private final Size size;
  private final Cell cell;

  Element(long id, long since, ElementKind kind, Size size, Cell cell) {
    this.id = id;
    this.since = since;
    this.kind = kind;
    this.size = size;
    this.cell = cell;
  }

  /** Returns what it is. */
  public final ElementKind kind() {
    return kind;
  }

  /** Returns how much of its cell it takes. */
  public final Size size() {
    return size;
  }

  /** Returns where it is. */
  public final Cell cell() {
    return cell;
  }

  Element on(Cell target) {
    return new Element(id, since, kind, size, target);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Element that
        && id == that.id
        && since == that.since
        && kind.equals(that.kind)
        && size.equals(that.size)
        && cell.equals(that.cell);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * Long.hashCode(id) + kind.hashCode()) + cell.hashCode();
  }

  /** Returns its kind and cell, as in {@code wall at 3,0}. */
  @Override
  public String toString() {
    return kind + " at " + cell;
  }
}
