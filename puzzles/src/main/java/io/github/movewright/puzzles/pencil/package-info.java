/** Four genres of logic puzzle, each stated in one file. */
@NullMarked
package io.github.movewright.puzzles.pencil;

import org.jspecify.annotations.NullMarked;
