/** Solving Sudoku beside Choco. */
@NullMarked
package io.github.movewright.benchmarks.sudoku;

import org.jspecify.annotations.NullMarked;
