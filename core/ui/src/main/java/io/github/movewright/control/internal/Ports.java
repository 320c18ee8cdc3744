package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Storage;
import io.github.movewright.view.Cue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * All that a session needs from its platform, apart from the time that it is told of.
 *
 * @param storage keeps progress in packs, and the switch for motion
 * @param saves where Save and Open go
 * @param seeds any numbers that differ from run to run, from which fresh seeds are made
 * @param lacking the commands that this front end does not have
 */
public record Ports(
    Oracle thinker,
    Consumer<Cue> sound,
    Consumer<Throwable> errors,
    Storage storage,
    MatchStore saves,
    LongSupplier seeds,
    Set<Command> lacking) {
  /** A front end that has no motion shows no pictures either, only tiles. */
  boolean isTextOnly() {
    return lacking.contains(Command.MOTION);
  }
}
