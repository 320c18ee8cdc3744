package io.github.movewright.control;

import io.github.movewright.control.internal.Platform;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.match.Update;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.Cue;
import io.github.movewright.view.internal.TextHash;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Gathers what a controller gets from its platform. All of it may be left out. */
public final class ControllerBuilder {
  private static final Duration SLICE = Duration.ofMillis(40);

  private final List<Playable> games;
  private final Set<Command> lacking =
      new HashSet<>(Set.of(Command.COPY_LINK, Command.MOTION, Command.EXIT));
  private List<Playable> others = List.of();
  private Supplier<Thinking> thinking = Thinking::here;
  private Duration slice = Duration.ofDays(1);
  private boolean hasWorker;
  private boolean textOnly = true;
  private Consumer<? super Cue> sound = cue -> {};
  private Consumer<? super Throwable> errors = ErrorText::log;
  private Consumer<? super Update<?, ?>> updates = update -> {};
  private Consumer<? super Play<?, ?>> kept = play -> {};
  private Consumer<? super String> links = link -> {};
  private Optional<Storage> storage = Optional.empty();
  private Optional<Storage> saves = Optional.empty();
  private LongSupplier seeds = () -> TextHash.fnv(UUID.randomUUID().toString());
  private Optional<Consumer<? super String>> clipboard = Optional.empty();
  private Supplier<LocalDate> today = LocalDate::now;
  private String fragment = "";
  private String name = "Games";

  ControllerBuilder(List<Playable> games) {
    this.games = games;
  }

  /**
   * Says where the slow work is done: finding hints, the computer's moves and pars, and making
   * games. Its thread is interrupted when an answer is no longer wanted. The game on the first
   * screen is still made by the caller. A saved game is loaded a little in each frame. By default
   * the caller waits for all of these.
   */
  public ControllerBuilder thinking(Executor executor) {
    return thinking(executor, 1);
  }

  /** Does the same, and lets an adviser use so many {@linkplain Adviser#withThreads threads}. */
  public ControllerBuilder thinking(Executor executor, int threads) {
    Objects.requireNonNull(executor, "executor");
    if (threads < 1) {
      throw new IllegalArgumentException("thinking takes at least 1 thread, but got " + threads);
    }
    thinking = () -> Thinking.on(executor, threads);
    slice = SLICE;
    hasWorker = false;
    return this;
  }

  /** Does as {@link #thinking} where there are no threads, as in a browser. */
  public ControllerBuilder worker(Thinker thinker) {
    Objects.requireNonNull(thinker, "thinker");
    thinking = () -> Thinking.by(thinker);
    slice = SLICE;
    hasWorker = true;
    return this;
  }

  /** Names the gallery. The default is "Games". */
  public ControllerBuilder name(String name) {
    this.name = Objects.requireNonNull(name, "name");
    return this;
  }

  /** Says who plays a game's tones. By default there is silence. */
  public ControllerBuilder sound(Consumer<? super Cue> speaker) {
    sound = Objects.requireNonNull(speaker, "speaker");
    return this;
  }

  /** Says where play, progress and saved games are kept. By default they last for this run. */
  public ControllerBuilder storage(Storage storage) {
    this.storage = Optional.of(storage);
    return this;
  }

  /** Gives Save and Open a place of their own, which gets any name just as it was typed. */
  public ControllerBuilder saves(Storage place) {
    saves = Optional.of(place);
    return this;
  }

  /** Adds games whose saves can be opened, though they are not offered. */
  public ControllerBuilder alsoOpening(List<Playable> more) {
    others = List.copyOf(more);
    return this;
  }

  /** Says that the front end draws pictures, and not only tiles. The cursor moves by them. */
  public ControllerBuilder pictures() {
    textOnly = false;
    return this;
  }

  /** Offers commands that are off by default: {@link Command#MOTION} and {@link Command#EXIT}. */
  public ControllerBuilder with(Command... commands) {
    List.of(commands).forEach(lacking::remove);
    return this;
  }

  /** Switches commands off. */
  public ControllerBuilder without(Command... commands) {
    lacking.addAll(List.of(commands));
    return this;
  }

  /**
   * Offers {@link Command#COPY_LINK}, and says who takes its text for {@link Controller#follow}.
   */
  public ControllerBuilder links(Consumer<? super String> copier) {
    links = Objects.requireNonNull(copier, "copier");
    return with(Command.COPY_LINK);
  }

  /** Says who puts a text on the clipboard, such as a level from the editor. */
  public ControllerBuilder clipboard(Consumer<? super String> copier) {
    clipboard = Optional.of(copier);
    return this;
  }

  /** Says which day it is, for daily puzzles. By default the platform's calendar tells. */
  public ControllerBuilder today(Supplier<LocalDate> calendar) {
    today = Objects.requireNonNull(calendar, "calendar");
    return this;
  }

  /**
   * Begins by {@linkplain Controller#follow following} the fragment of an address, unless it is
   * empty.
   */
  public ControllerBuilder startAt(String fragment) {
    this.fragment = Objects.requireNonNull(fragment, "fragment");
    return this;
  }

  /** Says where fresh seeds come from. By default that is the platform's secure generator. */
  public ControllerBuilder seeds(LongSupplier source) {
    seeds = Objects.requireNonNull(source, "source");
    return this;
  }

  /** Says who hears of each change of the match in play, with its state and events. */
  public ControllerBuilder onUpdate(Consumer<? super Update<?, ?>> listener) {
    updates = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Says who hears whenever a change is kept. What they throw is a {@link Display#warning}. */
  public ControllerBuilder onKeep(Consumer<? super Play<?, ?>> listener) {
    kept = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Says who hears of what a rule, a key's action or an adviser throws; by default, the log. Either
   * way the game pauses, and its message names the error.
   */
  public ControllerBuilder onError(Consumer<? super Throwable> handler) {
    errors = Objects.requireNonNull(handler, "handler");
    return this;
  }

  /**
   * Returns the controller, showing the game where it stood, a pack's levels or the gallery.
   *
   * @throws IllegalArgumentException if there is no game, or two have one id
   */
  public Controller build() {
    return new Controller(
        new Platform(
            name,
            games,
            others,
            thinking.get(),
            slice,
            textOnly,
            sound,
            errors,
            updates,
            storage,
            saves,
            seeds,
            Set.copyOf(lacking),
            links,
            clipboard,
            today,
            kept),
        fragment,
        !hasWorker);
  }
}
