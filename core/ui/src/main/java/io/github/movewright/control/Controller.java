package io.github.movewright.control;

import io.github.movewright.control.internal.Display;
import io.github.movewright.control.internal.ErrorText;
import io.github.movewright.control.internal.ExecutorThinker;
import io.github.movewright.control.internal.FormScreen;
import io.github.movewright.control.internal.HeldKeys;
import io.github.movewright.control.internal.MemoryStorage;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.StoredMatches;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * A game in play, for a front end of your own: hand it keys, clicks, commands and the time that has
 * passed, and draw its screen. Undo, hints, the computer's turns, the clock, the replay, New game
 * and packs come with it. Menus and questions arrive as screens too, and take the same input.
 *
 * <pre>{@code
 * Controller controller = Controller.builder(Playable.of(Presentation.of(game))).build();
 * controller.press(Key.ENTER);
 * controller.advance(16);
 * System.out.println(controller.screen());
 * }</pre>
 *
 * <p>Use it from one thread. It starts no thread and touches no file.
 */
public final class Controller implements AutoCloseable {
  private final Session session;
  private final FormScreen menu;
  private final HeldKeys held;

  private Controller(Session session) {
    this.session = session;
    menu = new FormScreen(session);
    held = new HeldKeys(session);
  }

  /** Starts from one game or pack, or from several, among which the player then chooses. */
  public static Builder builder(Playable... games) {
    return new Builder(List.of(games));
  }

  /** Acts on a key, once. */
  public void press(Key key) {
    if (!menu.press(key)) {
      session.press(key);
    }
  }

  /**
   * Acts on a key that has gone down. Until its {@link #release}, it repeats if it is one that a
   * real-time game {@linkplain Presentation.Builder#repeating repeats}.
   */
  public void hold(Key key) {
    if (!menu.press(key)) {
      held.press(key);
    }
  }

  /** Notes that a held key has come up. */
  public void release(Key key) {
    held.release(key);
  }

  /** Acts on a click on a cell of the {@link #screen}. */
  public void click(Cursor cursor) {
    if (!menu.click(cursor)) {
      session.click(cursor);
    }
  }

  /** Carries out a command, or says in the {@link #message} why it does nothing now. */
  public void run(Command command) {
    session.run(Objects.requireNonNull(command, "command"));
  }

  /**
   * Lets time pass, and takes in any hint or computer's move that is ready. Call it every frame. Of
   * a longer stall only 250 ms count, so that a real-time game does not rush to catch up.
   */
  public void advance(long millis) {
    if (millis < 0) {
      throw new IllegalArgumentException("time cannot go back, but got " + millis + " ms");
    }
    held.pass(millis);
    session.pass(millis);
  }

  /**
   * Returns what to draw: the game, or a menu in front of it. An exception from the function that
   * makes the game's screens is passed on.
   */
  public Screen screen() {
    return menu.screen().orElseGet(() -> session.display().screen());
  }

  /** Returns the game's name, with its preset and seed, or its level, par and best. */
  public String title() {
    return session.display().heading();
  }

  /**
   * Returns the answer to what the player last did, or what the game waits for. It may be empty.
   */
  public String message() {
    Display display = session.display();
    if (!display.message().isEmpty()) {
      return display.message();
    }
    return display
        .replay()
        .map(replay -> "Replay: " + replay.place() + ", " + replay.speed())
        .orElse(display.notice());
  }

  /** Returns whether a command would do something now. */
  public boolean isEnabled(Command command) {
    return session.display().enabled().contains(command);
  }

  /** Stops all thinking. The executor is left as it is. */
  @Override
  public void close() {
    session.close();
  }

  /** Gathers what a controller gets from its platform. All of it may be left out. */
  public static final class Builder {
    private final List<Playable> games;
    private Executor thinking = Runnable::run;
    private Consumer<? super Cue> sound = cue -> {};
    private Storage storage = new MemoryStorage();
    private Consumer<? super Throwable> errors = ErrorText::log;

    private Builder(List<Playable> games) {
      this.games = games;
    }

    /**
     * Says where the slow work is done: finding hints, the computer's moves and pars, and making
     * games. Its thread is interrupted when an answer is no longer wanted. By default the caller
     * waits for them.
     */
    public Builder thinking(Executor executor) {
      thinking = Objects.requireNonNull(executor, "executor");
      return this;
    }

    /** Says who plays a game's tones. By default there is silence. */
    public Builder sound(Consumer<? super Cue> speaker) {
      sound = Objects.requireNonNull(speaker, "speaker");
      return this;
    }

    /** Says where progress and saved games are kept. By default they last for this run only. */
    public Builder storage(Storage storage) {
      this.storage = Objects.requireNonNull(storage, "storage");
      return this;
    }

    /**
     * Says who hears of what a rule, a key's action or an adviser throws; by default, the log.
     * Either way the game pauses, and its message names the error.
     */
    public Builder onError(Consumer<? super Throwable> handler) {
      errors = Objects.requireNonNull(handler, "handler");
      return this;
    }

    /**
     * Returns the controller, showing the game, a pack's levels or the gallery.
     *
     * @throws IllegalArgumentException if there is no game, or two have one id
     */
    public Controller build() {
      Ports ports =
          new Ports(
              new ExecutorThinker(thinking),
              sound::accept,
              errors::accept,
              storage,
              new StoredMatches(storage),
              System::nanoTime,
              Set.of(Command.MOTION, Command.EXIT));
      Session session = new Session(games, List.of(), ports);
      session.begin();
      return new Controller(session);
    }
  }
}
