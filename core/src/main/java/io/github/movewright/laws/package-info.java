/** Property tests for a game's rules, free of any test library. */
@NullMarked
package io.github.movewright.laws;

import org.jspecify.annotations.NullMarked;
