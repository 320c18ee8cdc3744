/**
 * Learns the odds with which to play secret moves. A {@code Mix} is told again and again how much
 * better each move would have done. {@code RegretMatching} is the quickest between two rivals, and
 * {@code DampedWeights} also settles where the players chase each other in a ring.
 */
@NullMarked
package io.github.movewright.search.internal.mix;

import org.jspecify.annotations.NullMarked;
