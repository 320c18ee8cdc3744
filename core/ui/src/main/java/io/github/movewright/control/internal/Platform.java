package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.match.Update;
import io.github.movewright.view.Cue;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * All that a controller needs from its front end, apart from input and time.
 *
 * @param name what the gallery is called
 * @param gallery the games to choose among
 * @param others more games whose saves can be opened
 * @param slice how long one call may work on loading a match
 * @param textOnly whether the front end shows only tiles, and no pictures
 * @param storage where play and progress are kept, unless they last for this run only
 * @param saves where Save and Open go, unless that is the storage
 * @param seeds numbers that nobody can foresee
 * @param lacking the commands that are not offered
 * @param links takes what Copy link gives
 * @param clipboard takes any other text that is copied
 * @param today the player's date
 * @param kept hears of the match in play whenever a change of it is kept
 */
public record Platform(
    String name,
    List<Playable> gallery,
    List<Playable> others,
    Thinking thinking,
    Duration slice,
    boolean textOnly,
    Consumer<? super Cue> sound,
    Consumer<? super Throwable> errors,
    Consumer<? super Update<?, ?>> updates,
    Optional<Storage> storage,
    Optional<Storage> saves,
    LongSupplier seeds,
    Set<Command> lacking,
    Consumer<? super String> links,
    Optional<Consumer<? super String>> clipboard,
    Supplier<LocalDate> today,
    Consumer<? super Play<?, ?>> kept) {
  /** Checks the games. */
  public Platform {
    if (gallery.isEmpty()
        || gallery.stream().map(Playable::id).distinct().count() < gallery.size()) {
      throw new IllegalArgumentException(
          "expected games with an id each of their own, but got " + gallery);
    }
  }
}
