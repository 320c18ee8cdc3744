/** Every game of the library, by name. */
@NullMarked
package io.github.movewright.puzzles;

import org.jspecify.annotations.NullMarked;
