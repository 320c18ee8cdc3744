/** A game being played, and the file that it is saved to. */
@NullMarked
package io.github.movewright.match;

import org.jspecify.annotations.NullMarked;
