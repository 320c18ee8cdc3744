package io.github.movewright.view;

import org.jspecify.annotations.Nullable;

/**
 * A grid that can be shown and that says when it changes. A plain mutable class can implement this
 * by hand; for a game of this library, {@link MatchGrid} does.
 */
public interface GridProvider {
  /** Returns the number of columns. */
  int getGridWidth();

  /** Returns the number of rows. */
  int getGridHeight();

  /**
   * Returns the content of column x in row y: a {@link Tile}, any other object, which is shown as
   * its {@code toString()}, or {@code null} for an empty cell.
   */
  @SuppressWarnings("exports")
  @Nullable Object getGridElement(int x, int y);

  /** Adds a listener, which from now on hears of every change. */
  void addGridListener(GridListener listener);

  /** Removes a listener. */
  void removeGridListener(GridListener listener);
}
