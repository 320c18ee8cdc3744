package io.github.movewright.view.internal;

import io.github.movewright.view.Cursor;
import java.util.List;

/**
 * The part of a move that the player has pointed at so far.
 *
 * @param cells in the order in which they were picked
 * @param right how many cells the piece has been dragged from the last of them
 * @param down likewise
 * @param showsStarts whether to mark where moves begin, since the player has just missed
 */
public record Picked(List<Cursor> cells, double right, double down, boolean showsStarts) {
  /** Nothing is picked. */
  public static final Picked NONE = of(List.of());

  /** Nothing is picked, although the player tried. */
  public static final Picked MISSED = new Picked(List.of(), 0, 0, true);

  /** Returns cells that are picked and not being dragged. */
  public static Picked of(List<Cursor> cells) {
    return new Picked(List.copyOf(cells), 0, 0, false);
  }
}
