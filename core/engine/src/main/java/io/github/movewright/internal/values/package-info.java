/** Looks into users' states: to hash them well, to see them change, and to show them. */
@NullMarked
package io.github.movewright.internal.values;

import org.jspecify.annotations.NullMarked;
