package io.github.movewright.control;

import io.github.movewright.control.internal.ExecutorThinker;
import io.github.movewright.control.internal.FormScreen;
import io.github.movewright.control.internal.HeldKeys;
import io.github.movewright.control.internal.MemoryStorage;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.StoredMatches;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Update;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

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

  /** Forgets all held keys. */
  public void releaseAll() {
    held.releaseAll();
  }

  /** Types into a form, and returns whether it took the character. */
  public boolean type(int character) {
    return menu.type(character);
  }

  /** Returns the form that is up. */
  public Optional<Form> form() {
    return session.form();
  }

  /** Answers the form. */
  public void answer(Form.Item item, Map<String, String> values) {
    session.answer(item, values);
  }

  /** Cancels a search, or takes the form away. */
  public void dismiss() {
    session.dismiss();
  }

  /** Returns all that is to be shown. */
  public Display display() {
    return session.display();
  }

  /** Returns the game's keys. */
  public Map<Key, String> gameKeys() {
    return session.gameKeys();
  }

  /** Returns whether the player is waiting. */
  public boolean isBusy() {
    return session.isSearching();
  }

  /** Returns whether keys drive a real-time game. */
  public boolean isAgainstTheClock() {
    return held.isAgainstTheClock();
  }

  /** Returns a number that changes with play. */
  public long changes() {
    return session.changes();
  }

  /** Returns whether the player has left. */
  public boolean hasExited() {
    return session.hasExited();
  }

  /** Shows a message. */
  public void say(String message) {
    session.say(message);
  }

  /** Seeks in the replay. */
  public void seekReplay(double fraction) {
    session.replay().ifPresent(replay -> replay.seek(fraction));
  }

  /** Changes the replay's speed. */
  public void changeReplaySpeed(int steps) {
    session.replay().ifPresent(replay -> replay.changeSpeed(steps));
  }

  /** Opens a game. */
  public void open(Playable game) {
    session.open(game, Settings.empty());
  }

  /** Puts a match in play. */
  public void start(Play<?, ?> play) {
    session.start(play.shown());
  }

  /** Shows a replay. */
  public void watch(Play<?, ?> play, String name) {
    session.watch(play.shown(), name);
  }

  /** Opens a saved game. */
  public void load(String name, String text) {
    session.load(name, text);
  }

  /** Returns the match in play. */
  public Optional<Play<?, ?>> play() {
    return session.address().map(Play::of);
  }

  /** Returns the fragment that names the game. */
  public String address() {
    return "#" + session.address().map(shown -> shown.playable().id()).orElse("");
  }

  /** Follows a link. */
  public void follow(String fragment) {
    session.follow(fragment);
  }

  /** Keeps play. */
  public void keep() {
    session.pass(0);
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

    private io.github.movewright.control.internal.@Nullable Oracle worker;
    private LongSupplier seeds = System::nanoTime;
    private @Nullable Storage saves;
    private List<Playable> others = List.of();
    private final Set<Command> lacking = new HashSet<>(Set.of(Command.MOTION, Command.EXIT));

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

    /** Thinks elsewhere. */
    public Builder worker(Thinker thinker) {
      worker =
          question ->
              thinker.ask(
                  question.toText(),
                  question::accept,
                  why -> question.fail(new IllegalStateException(why)));
      return this;
    }

    /** Gives seeds. */
    public Builder seeds(LongSupplier source) {
      seeds = source;
      return this;
    }

    /** Gives the place of saves. */
    public Builder saves(Storage place) {
      saves = place;
      return this;
    }

    /** Adds games whose saves open. */
    public Builder alsoOpening(List<Playable> more) {
      others = more;
      return this;
    }

    /** Says that pictures are drawn. */
    public Builder pictures() {
      lacking.remove(Command.MOTION);
      return this;
    }

    /** Offers commands. */
    public Builder with(Command... commands) {
      lacking.removeAll(List.of(commands));
      return this;
    }

    /** Switches commands off. */
    public Builder without(Command... commands) {
      lacking.addAll(List.of(commands));
      return this;
    }

    /** Takes links. */
    public Builder links(Consumer<String> copy) {

      return this;
    }

    /** Starts at a link. */
    public Builder startAt(String fragment) {

      return this;
    }

    /** Hears of changes. */
    public Builder onUpdate(Consumer<? super Update<?, ?>> listener) {

      return this;
    }

    /** Hears of keeping. */
    public Builder onKeep(Consumer<? super Play<?, ?>> listener) {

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
              worker == null ? new ExecutorThinker(thinking) : worker,
              sound::accept,
              errors::accept,
              storage,
              saves == null ? new StoredMatches(storage, true) : new StoredMatches(saves, false),
              seeds,
              lacking);
      Session session = new Session(games, others, ports);
      session.begin();
      return new Controller(session);
    }
  }
}
