/** Sudoku: the game, its solver, its generator and its reader. */
@NullMarked
package io.github.movewright.puzzles.sudoku;

import org.jspecify.annotations.NullMarked;
