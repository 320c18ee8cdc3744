/**
 * Logic puzzles as games. A {@link io.github.movewright.pencil.LogicGame} plays one puzzle, and a
 * {@link io.github.movewright.pencil.Genre} makes any number of them at a size and a level.
 */
@NullMarked
package io.github.movewright.pencil;

import org.jspecify.annotations.NullMarked;
