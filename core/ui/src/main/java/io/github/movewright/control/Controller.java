package io.github.movewright.control;

import io.github.movewright.control.internal.Platform;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.desk.FormScreen;
import io.github.movewright.control.internal.desk.Front;
import io.github.movewright.control.internal.desk.Preferences;
import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.control.internal.keep.NamedSaves;
import io.github.movewright.control.internal.menu.Commands;
import io.github.movewright.control.internal.menu.Displays;
import io.github.movewright.control.internal.menu.EditorForms;
import io.github.movewright.control.internal.menu.Menus;
import io.github.movewright.control.internal.menu.SaveForms;
import io.github.movewright.control.internal.menu.Verdicts;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.control.internal.play.HeldKeys;
import io.github.movewright.control.internal.play.MatchInput;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.play.Press;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Games in play, for any front end: hand it keys, clicks, commands and the time that has passed,
 * and draw its screen. Undo, hints, the computer's turns, the clock, the replay, New game, packs
 * and keeping play come with it. Menus and questions arrive as screens too, and take the same
 * input; a front end with widgets shows the {@link #display} and the {@link #form} instead.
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
  private static final int LONGEST_STEP = 250;

  private final Desk desk;
  private final Front front;
  private final Verdicts verdicts;
  private final Menus menus;
  private final SaveForms saves;
  private final Commands commands;
  private final Preferences preferences;
  private final HeldKeys held = new HeldKeys();
  private Optional<Press> press = Optional.empty();

  Controller(Platform platform, String fragment, boolean mayThrow) {
    Storage storage = platform.storage().orElseGet(MemoryStorage::new);
    desk = new Desk(platform, storage);
    front = new Front(desk);
    verdicts = new Verdicts(desk);
    EditorForms editor = new EditorForms(desk, front, verdicts);
    menus = new Menus(desk, front, editor);
    saves = new SaveForms(desk, front, platform.saves().orElse(new NamedSaves(storage)));
    commands = new Commands(desk, front, menus, editor, saves);
    preferences = new Preferences(storage, platform.errors());
    menus.begin(fragment, mayThrow);
    menus.goHomeIfIdle();
  }

  /** Starts from one game or pack, or from several, among which the player then chooses. */
  public static ControllerBuilder builder(Playable... games) {
    return new ControllerBuilder(List.of(games));
  }

  /** Acts on a key, once. */
  public void press(Key key) {
    if (key.equals(Key.ESCAPE) && (isBusy() || form().isPresent())) {
      dismiss();
    } else {
      input(menu -> menu.press(key), match -> match.press(key));
    }
  }

  /**
   * Acts on a key that has gone down. Until its {@link #release}, it repeats if it is one that a
   * real-time game {@linkplain PresentationBuilder#repeating repeats}.
   */
  public void hold(Key key) {
    if (!held.isDown(key)) {
      if (isAgainstTheClock()) {
        held.press(key, play().orElseThrow().presentation().repeats(key));
      }
      press(key);
    }
  }

  /** Notes that a held key has come up. */
  public void release(Key key) {
    held.release(key);
  }

  /** Forgets all held keys, as when their releases will go to another window. */
  public void releaseAll() {
    held.releaseAll();
  }

  /** Pauses a real-time game, as when the window loses the focus or a menu of your own opens. */
  public void lookAway() {
    held.releaseAll();
    act(() -> front.facing().ifPresent(MatchPlay::lookAway));
  }

  /** Types any character into the menu on the {@link #screen}, and returns whether that took it. */
  public boolean type(int character) {
    return front.menu().filter(menu -> menu.type(character)).isPresent();
  }

  /** Acts on a click on a cell of the {@link #screen}. */
  public void click(Cursor cursor) {
    input(menu -> menu.click(cursor), match -> match.click(cursor));
  }

  /**
   * Acts on an event of a mouse or a finger over the {@link #screen}. From these and the time that
   * {@linkplain #advance passes} come clicks, long presses, drags, strokes of paint and swipes.
   */
  public void point(Pointer pointer) {
    boolean isClick = pointer.kind() == Pointer.Kind.DOWN || pointer.kind() == Pointer.Kind.TOUCH;
    if (front.facing().isPresent()) {
      act(() -> press.ifPresent(going -> going.follow(pointer)));
      if (isClick || pointer.kind() == Pointer.Kind.SECOND) {
        act(() -> press = front.input().map(match -> new Press(pointer, match)));
      }
    } else if (isClick) {
      pointer.cursor().ifPresent(this::click);
    }
  }

  /** Carries out a command, or says in the {@link #message} why it does nothing now. */
  public void run(Command command) {
    String obstacle = commands.whyNot(Objects.requireNonNull(command, "command"));
    if (!obstacle.isEmpty()) {
      front.say(obstacle);
    } else if (command == Command.MOTION) {
      front.say(preferences.toggleMotion());
    } else {
      anew(() -> commands.carryOut(command));
    }
  }

  /**
   * Lets time pass, takes in any hint or computer's move that is ready, and keeps play. Call it
   * every frame. Of a longer stall only 250 ms count, so that a real-time game does not rush to
   * catch up.
   */
  public void advance(long millis) {
    if (millis < 0) {
      throw new IllegalArgumentException("time cannot go back, but got " + millis + " ms");
    }
    held.pass(millis).filter(any -> isAgainstTheClock()).ifPresent(this::press);
    act(
        () -> {
          press.ifPresent(going -> going.pass(millis));
          front
              .facing()
              .flatMap(each -> each.pass(Math.min(millis, LONGEST_STEP)))
              .ifPresent(solution -> desk.takeUp(solution, ""));
        });
    desk.pass(millis);
    if (!desk.loader.isBusy()) {
      act(menus::findPars);
      desk.play().filter(Workshop::isEditor).ifPresent(draft -> verdicts.pass(draft, millis));
    }
  }

  /**
   * Returns what to draw: the game, or a menu in front of it. An exception from the function that
   * makes the game's screens is passed on.
   */
  public Screen screen() {
    return front.menu().map(FormScreen::screen).orElseGet(() -> display().screen());
  }

  /** Returns the game's name, with its preset, or its level, par and best. */
  public String title() {
    return display().heading();
  }

  /**
   * Returns the answer to what the player last did, or what the game waits for, and any warning. It
   * may be empty.
   */
  public String message() {
    Display display = display();
    String standing =
        display
            .replay()
            .map(replay -> "Replay: " + replay.place() + ", " + replay.speed())
            .orElse(display.notice());
    return ((display.message().isEmpty() ? standing : display.message()) + " " + display.warning())
        .strip();
  }

  /** Shows a message until the player does something else. */
  public void say(String message) {
    front.say(Objects.requireNonNull(message, "message"));
  }

  /** Returns whether a command would do something now. */
  public boolean isEnabled(Command command) {
    return display().enabled().contains(command);
  }

  /** Returns the game and all around it, without any form. It throws what {@link #screen} does. */
  public Display display() {
    return Displays.of(desk, front.message(), commands, verdicts, preferences.hasMotion());
  }

  /** Returns the menu or question that is up, if one is. A new one is a new object. */
  public Optional<Form> form() {
    return front.form();
  }

  /** Answers the form that is up, with the values of those of its inputs that were changed. */
  public void answer(Form.Item item, Map<String, String> values) {
    act(() -> front.answer(item, values));
  }

  /** Cancels what the player waits for, or else takes the form away if a game is behind it. */
  public void dismiss() {
    act(front::dismiss);
  }

  /** Returns each of the game's keys with its use, for buttons that stand for them. */
  public Map<Key, String> gameKeys() {
    return play().map(play -> play.presentation().helpByKey()).orElse(Map.of());
  }

  /** Returns whether the player is waiting for a hint, a solution or a game. */
  public boolean isBusy() {
    return front.isBusy();
  }

  /** Returns whether keys now drive a real-time game. */
  public boolean isAgainstTheClock() {
    return front.facing().filter(MatchPlay::isAgainstTheClock).isPresent();
  }

  /** Returns a number that changes whenever the match in play does, or another takes its place. */
  public long changes() {
    return ((long) desk.switches() << 32) + desk.inPlay().map(MatchPlay::changes).orElse(0);
  }

  /** Returns whether the player has chosen {@link Command#EXIT}, and has answered any question. */
  public boolean hasExited() {
    return saves.hasExited();
  }

  /** Jumps to a place in the replay that is being watched, from 0, the start, to 1, the end. */
  public void seekReplay(double fraction) {
    act(() -> front.replay().ifPresent(replay -> replay.seek(fraction)));
  }

  /** Makes the replay so many speeds faster, or slower for a negative number. */
  public void changeReplaySpeed(int steps) {
    act(() -> front.replay().ifPresent(replay -> replay.changeSpeed(steps)));
  }

  /** Returns the match in play, with its state and status. Its state holds every secret. */
  public Optional<Play<?, ?>> play() {
    return desk.play();
  }

  /** Does what a game's card does: goes on where it stood, starts it, or lists a pack's levels. */
  public void open(Playable game) {
    anew(() -> menus.open(game));
  }

  /** Starts a new game, with a fresh seed unless the settings have one. */
  public void start(Playable game, Settings settings) {
    anew(() -> desk.start(game, settings));
  }

  /** Puts a match in play. Undo leads from its start to that game's match before. */
  public void start(Play<?, ?> play) {
    anew(() -> desk.loader.stage(play, desk::takeUp));
  }

  /** Shows the replay of a match that was saved under a name. */
  public void watch(Play<?, ?> play, String name) {
    anew(() -> saves.watch(play, name));
  }

  /** Opens a saved game's text, with {@linkplain Display#progress progress} if that takes long. */
  public void load(String name, String text) {
    anew(() -> saves.load(name, text));
  }

  /** Returns what is shown as the end of a web address, from its {@code #} on. It has no secret. */
  public String address() {
    return front.shows(Form.Kind.GALLERY) ? "#" : desk.address();
  }

  /** Goes to an {@link #address} or a copied link, or says why that leads to no game. */
  public void follow(String fragment) {
    anew(() -> menus.follow(fragment));
  }

  /** Writes all play to the storage now, as when the program may be ended without a word. */
  public void keep() {
    desk.keep();
  }

  /** Keeps all play, and stops all thinking. The executor is left as it is. */
  @Override
  public void close() {
    desk.close();
  }

  /** Hands input to the form that is up, which may answer it, or else to the match. */
  private void input(
      Function<FormScreen, Optional<Form.Item>> onForm, Consumer<MatchInput<?, ?>> onMatch) {
    Optional<FormScreen> menu = front.menu();
    if (menu.isPresent()) {
      onForm.apply(menu.get()).ifPresent(item -> answer(item, menu.get().values()));
    } else {
      act(() -> front.input().ifPresent(onMatch));
    }
  }

  /** Drops the form and any game on its way, and does something else. */
  private void anew(Runnable action) {
    front.clear();
    act(action);
  }

  private void act(Runnable action) {
    front.guard(action);
    menus.goHomeIfIdle();
    press.ifPresent(going -> going.keepTo(front.facing()));
  }
}
