/** A field of falling blocks, and the game on it. */
@NullMarked
package io.github.movewright.puzzles.tetromino;

import org.jspecify.annotations.NullMarked;
