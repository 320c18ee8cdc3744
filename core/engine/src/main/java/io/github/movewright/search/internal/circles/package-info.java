/**
 * How an opponent notices that play goes round in circles. Not API. A {@code LineOfPlay} remembers
 * its {@code Turn}s, a {@code Tracer} asks the rules which of them lead to the present one, and a
 * {@code Circle} holds the play of one game that has come round.
 */
@NullMarked
package io.github.movewright.search.internal.circles;

import org.jspecify.annotations.NullMarked;
