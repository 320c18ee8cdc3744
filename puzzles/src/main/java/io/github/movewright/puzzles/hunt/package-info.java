/**
 * A real-time treasure hunt in a maze. {@link io.github.movewright.puzzles.hunt.Hunt} is the game,
 * and {@link io.github.movewright.puzzles.hunt.HuntKit} adds kinds of element and strategies to it.
 */
@NullMarked
package io.github.movewright.puzzles.hunt;

import org.jspecify.annotations.NullMarked;
