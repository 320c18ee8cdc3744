package io.github.movewright.view;

/** Hears which part of a grid has changed. */
@FunctionalInterface
public interface GridListener {
  /** Says that the w by h cells whose top left is column x of row y have changed. */
  void gridChanged(GridProvider grid, int x, int y, int w, int h);
}
