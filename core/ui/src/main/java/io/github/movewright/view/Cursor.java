package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import java.util.Objects;

/**
 * The cell that the player is pointing at.
 *
 * @param panel which of the screen's panels, counted from 0
 * @param cell where in that panel
 */
public record Cursor(int panel, Cell cell) {
  /** Checks both parts. */
  public Cursor {
    Objects.requireNonNull(cell, "cell");
    if (panel < 0) {
      throw new IllegalArgumentException("panels are counted from 0, but got " + panel);
    }
  }
}
