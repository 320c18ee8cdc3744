/** The classic river crossings and their referees. */
@NullMarked
package io.github.movewright.puzzles.river;

import org.jspecify.annotations.NullMarked;
