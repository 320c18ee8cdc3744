/**
 * Property tests for a game's rules, free of any test library. {@link
 * io.github.movewright.laws.Laws} is the whole API; the checks and the shrinker are in {@code
 * laws.internal}.
 */
@NullMarked
package io.github.movewright.laws;

import org.jspecify.annotations.NullMarked;
