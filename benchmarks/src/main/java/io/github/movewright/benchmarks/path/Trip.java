package io.github.movewright.benchmarks.path;

import io.github.movewright.grid.Cell;

/** The two ends of one query. */
record Trip(Cell start, Cell goal) {}
