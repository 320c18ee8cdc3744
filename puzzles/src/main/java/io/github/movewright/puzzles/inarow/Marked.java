package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Event;
import io.github.movewright.grid.Cell;

/**
 * A player placed a mark.
 *
 * @param cell where
 * @param mark whose
 */
public record Marked(Cell cell, Mark mark) implements Event {}
