/**
 * Time with no game: the time-stamped list, its recorder and the clocks.
 *
 * <p>{@link io.github.movewright.replay.ReplayList} is a persistent vector of {@code Chunk}s,
 * searched by bisection. {@code RealClock} ticks on a thread, and {@code internal.AbstractPlayback}
 * turns a clock's ticks into those of a playback at any speed.
 */
@NullMarked
package io.github.movewright.replay;

import org.jspecify.annotations.NullMarked;
