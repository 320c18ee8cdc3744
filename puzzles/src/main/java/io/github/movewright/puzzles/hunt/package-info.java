/** A real-time treasure hunt in a maze. */
@NullMarked
package io.github.movewright.puzzles.hunt;

import org.jspecify.annotations.NullMarked;
