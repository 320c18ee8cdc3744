package io.github.movewright.path.internal.movingai;

import io.github.movewright.grid.Cell;

/**
 * What a line of a scenario file says.
 *
 * @param start where the route starts
 * @param goal where it ends
 * @param length its rounded length, or 0 if there is none
 */
public record ScenarioLine(Cell start, Cell goal, double length) {}
