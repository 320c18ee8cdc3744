/**
 * A game being played, and the file that it is saved to.
 *
 * <p>{@code internal.Timeline} holds the record, and seeks by playing on from the checkpoints in
 * {@code internal.Snapshots}. {@code MatchState} serialises changes, which {@code ClockDriver} and
 * {@code PlaybackDriver} make on a clock. {@code internal.file} reads and writes the replay file.
 */
@NullMarked
package io.github.movewright.match;

import org.jspecify.annotations.NullMarked;
