/**
 * The logic engine's machinery. It knows spots, values and rules by number. A domain is the set of
 * values that a spot may still take, as the bits of a {@code long}.
 */
@NullMarked
package io.github.movewright.logic.internal;

import org.jspecify.annotations.NullMarked;
