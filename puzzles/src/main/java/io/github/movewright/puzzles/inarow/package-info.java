/** Five in a row, tic-tac-toe and their relatives. */
@NullMarked
package io.github.movewright.puzzles.inarow;

import org.jspecify.annotations.NullMarked;
