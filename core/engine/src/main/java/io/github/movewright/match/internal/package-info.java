/** A record of moves with checkpoints to seek from, which the match shares with the view. */
@NullMarked
package io.github.movewright.match.internal;

import org.jspecify.annotations.NullMarked;
