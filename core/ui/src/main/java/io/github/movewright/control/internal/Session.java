package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the library's own front ends drive. They hand over keys, clicks, commands and the time that
 * has passed, and show the {@link Display} and any {@link Form}. For one thread.
 */
public final class Session implements AutoCloseable {
  private static final int LONGEST_STEP = 250;
  private static final String UNDOABLE = "Undo brings back the game before.";

  final MatchStack matches = new MatchStack();
  final Menus menus;
  final Packs packs;

  private final List<Playable> gallery;
  private final Ports ports;
  private final Thinking thinking;
  private final GameFinder finder;
  private final Commands commands;
  private final CommandRunner runner;
  private final Thinking.Asker<ShownMatch<?, ?>> maker;

  private @Nullable Form form;
  private @Nullable Form answered;
  private Map<String, String> answeredValues = Map.of();
  private String messageOnForm = "";

  /**
   * Prepares a session, which shows nothing until it is begun or started.
   *
   * @param gallery the games to choose among
   * @param others more games whose saves can be opened
   */
  public Session(List<Playable> gallery, List<Playable> others, Ports ports) {
    if (gallery.isEmpty()
        || gallery.stream().map(Playable::id).distinct().count() < gallery.size()) {
      throw new IllegalArgumentException(
          "expected games with an id each of their own, but got " + gallery);
    }
    this.gallery = List.copyOf(gallery);
    this.ports = ports;
    thinking = new Thinking(ports.thinker());
    maker = thinking.asker();
    finder = new GameFinder(Stream.concat(gallery.stream(), others.stream()).toList());
    menus = new Menus(this, this.gallery, ports.seeds());
    commands = new Commands(matches, ports.lacking(), menus.hasGallery(), !others.isEmpty());
    packs = new Packs(ports.storage(), thinking);
    runner = new CommandRunner(this, commands, finder, ports);
  }

  /** Shows the gallery if there are several games, a pack's levels, or else the one game. */
  public void begin() {
    Playable first = gallery.get(0);
    if (!menus.hasGallery() && first.levelCount() == 0) {
      start(ShownMatch.of(first, menus.opening(first)));
    }
    settle();
  }

  /** Makes a game in the background and puts it in play; with no settings, its first preset. */
  public void open(Playable game, Settings settings) {
    guarded(
        () -> {
          closeForm();
          make(game, settings.asMap().isEmpty() ? menus.opening(game) : settings);
        });
  }

  /** Puts a match in play, which nothing else may change from now on. */
  public void start(ShownMatch<?, ?> match) {
    closeForm();
    takeUp(match, "");
    settle();
  }

  /** Shows the replay of a match that was saved under a name. */
  public void watch(ShownMatch<?, ?> saved, String name) {
    MatchPlay<?, ?> play = takeUp(saved, "");
    play.saves.name = name;
    play.saves.opened = true;
    run(Command.REPLAY);
  }

  /** Returns the match in play as a text for {@link #restore}, or an empty one if there is none. */
  public String snapshot() {
    TextFields text = new TextFields();
    play().ifPresent(play -> play.write(text));
    return text.toString();
  }

  /** Puts the match of a snapshot in play, or returns false if these games have no such match. */
  public boolean restore(String snapshot) {
    try {
      TextFields text = TextFields.parse(snapshot);
      MatchPlay<?, ?> play = new MatchPlay<>(MatchText.read(text, finder), ports, thinking);
      play.read(text);
      matches.push(play);
    } catch (RuntimeException stale) {
      return false;
    }
    closeForm();
    settle();
    return true;
  }

  /** Returns a number that changes whenever a {@link #snapshot} is worth taking. */
  public long changes() {
    return matches.changes();
  }

  /** Returns the match in play, if its game's id and settings would lead a friend to that game. */
  public Optional<ShownMatch<?, ?>> address() {
    return play()
        .filter(play -> !play.saves.opened)
        .<ShownMatch<?, ?>>map(play -> play.shown)
        .filter(shown -> Presets.areOptions(shown.playable(), shown.settings()));
  }

  /** Keeps the match in play: every few seconds, at its end, and before another takes its place. */
  public void keepIn(Autosave place) {
    matches.keepIn(place);
  }

  /** Returns what to show. It throws what the game's looks throw. */
  public Display display() {
    Optional<MatchPlay<?, ?>> play = play();
    Set<Command> selected = new HashSet<>();
    play.filter(MatchPlay::isPaused).ifPresent(paused -> selected.add(Command.PAUSE));
    replay().ifPresent(watched -> selected.add(Command.REPLAY));
    if (runner.hasMotion()) {
      selected.add(Command.MOTION);
    }
    return new Display(
        play.map(each -> each.shown.title())
            .orElse(menus.hasGallery() ? "Movewright" : gallery.get(0).title()),
        play.map(this::caption).orElse(""),
        play.map(MatchPlay::screen).orElse(Display.BLANK),
        2 * matches.switches()
            + play.filter(each -> each.handOver.isCovered()).map(each -> 1).orElse(0),
        play.map(MatchPlay::notice).orElse(""),
        message(),
        play.filter(each -> !each.isOver() && each.replay().isEmpty())
            .map(MatchPlay::keyHelp)
            .orElse(Map.of()),
        commands.shown(),
        commands.enabled(),
        selected,
        play.map(commands::atTheEnd).orElse(List.of()),
        replay().map(ReplayViewer::progress));
  }

  /** Returns the menu or question that is up, if one is. */
  public Optional<Form> form() {
    return Optional.ofNullable(form);
  }

  /** Returns whether two forms are one and the same. */
  @SuppressWarnings("ReferenceEquality") // an equal form may be asked again, and starts afresh
  public static boolean isSame(@Nullable Form one, @Nullable Form other) {
    return one == other;
  }

  /** Answers the form that is up, with the values of those of its inputs that were changed. */
  public void answer(Form.Item item, Map<String, String> values) {
    Form asked = form;
    if (asked != null) {
      closeForm();
      answered = asked;
      answeredValues = asked.values(values);
      guarded(() -> item.action().accept(answeredValues));
    }
  }

  /** Cancels a search, or else takes the form away unless there is nothing to show behind it. */
  public void dismiss() {
    if (isSearching()) {
      maker.cancel();
      answered = null;
      play().ifPresent(play -> play.adviser.stop());
      say("Cancelled.");
    } else {
      guarded(this::closeForm);
    }
  }

  /** Returns whether the player is waiting for a hint, a solution or a game. */
  public boolean isSearching() {
    return maker.isBusy()
        || (form == null && play().filter(play -> play.adviser.isSearching()).isPresent());
  }

  /** Returns the replay, while one is being watched. */
  public Optional<ReplayViewer> replay() {
    return play().flatMap(MatchPlay::replay);
  }

  /** Returns each of the game's keys with its use, for buttons that stand for them. */
  public Map<Key, String> gameKeys() {
    return play().map(play -> play.shown.presentation().helpByKey()).orElse(Map.of());
  }

  /** Acts on one of a game's keys. */
  public void press(Key key) {
    if (key.equals(Key.ESCAPE) && isSearching()) {
      dismiss();
    } else {
      inPlay(play -> play.press(key));
    }
  }

  /** Acts on a click. */
  public void click(Cursor cursor) {
    inPlay(play -> play.click(cursor));
  }

  /** Lets time pass. After a stall, the game does not rush to catch up. */
  public void pass(long millis) {
    guarded(() -> maker.answer().ifPresent(this::finishMaking));
    inPlay(
        play -> {
          play.pass(Math.min(millis, LONGEST_STEP));
          play().ifPresent(now -> matches.pass(now, millis));
        });
    guarded(() -> packs.findPars(play(), form != null && form.kind() == Form.Kind.LEVELS));
  }

  /** Carries out a command, or says why it does nothing now. */
  public void run(Command command) {
    guarded(() -> runner.run(command));
  }

  /** Opens a saved game. */
  public void load(String name, String text) {
    try {
      start(finder.read(name, reader -> reader.parse(text), play().map(play -> play.shown)));
      say("Opened " + name);
    } catch (java.io.IOException fault) {
      say("Not opened: " + ErrorText.of(fault));
    }
  }

  /** Opens the game that a link names. */
  public void follow(String fragment) {
    guarded(() -> open(finder.named(fragment.substring(1)), Settings.empty()));
  }

  /** Shows a message. */
  public void say(String message) {
    play()
        .filter(play -> form == null)
        .ifPresentOrElse(play -> play.say(message), () -> messageOnForm = message);
  }

  /** Returns whether the player has asked to exit, and has answered any question about it. */
  public boolean hasExited() {
    return runner.hasExited();
  }

  /** Stops all thinking, and leaves the match where play stood. */
  @Override
  public void close() {
    thinking.cancel();
    play().ifPresent(MatchPlay::setAside);
  }

  Optional<MatchPlay<?, ?>> play() {
    return matches.current();
  }

  void show(Form next) {
    form = next;
    answered = null;
  }

  void closeForm() {
    maker.cancel();
    messageOnForm = "";
    form = null;
    answered = null;
  }

  /** Makes a game in the background. The form that asked for it stays until then. */
  void make(Playable game, Settings settings) {
    form = answered;
    maker.ask(new GameQuestion(game, settings, finder));
  }

  <S, M> MatchPlay<S, M> takeUp(ShownMatch<S, M> shown, String message) {
    MatchPlay<S, M> next = new MatchPlay<>(shown, ports, thinking);
    boolean replacesPlay = play().filter(play -> play.saves.unsaved).isPresent();
    if (matches.push(next)) {
      String ready = shown.isRealTime() ? next.message() + " " : "";
      next.say(replacesPlay && message.isEmpty() ? (ready + UNDOABLE).strip() : message);
    }
    return next;
  }

  private void finishMaking(ShownMatch<?, ?> made) {
    takeUp(made, "");
    closeForm();
  }

  private String message() {
    if (maker.isBusy()) {
      return "Making the game...";
    }
    return play().filter(play -> form == null).map(MatchPlay::message).orElse(messageOnForm);
  }

  private String caption(MatchPlay<?, ?> play) {
    if (play.shown.playable().levelCount() > 0) {
      return packs.caption(play);
    }
    return address().map(shown -> Presets.caption(shown.playable(), shown.settings())).orElse("");
  }

  private void inPlay(Consumer<MatchPlay<?, ?>> action) {
    if (form == null && !maker.isBusy()) {
      guarded(() -> play().ifPresent(action));
    }
  }

  /** What goes wrong with an answer is told on its form, and all else to the match in play. */
  private void guarded(Runnable action) {
    try {
      action.run();
      play().ifPresent(packs::noteResult);
    } catch (RuntimeException fault) {
      if (answered != null) {
        if (!(fault instanceof IllegalArgumentException)) {
          ports.errors().accept(fault);
        }
        show(answered.refused(answeredValues, ErrorText.of(fault)));
      } else if (play().isPresent()) {
        play().get().fail(fault);
      } else {
        ports.errors().accept(fault);
        say("Error: " + ErrorText.of(fault));
      }
    }
    answered = maker.isBusy() ? answered : null;
    settle();
  }

  /** Puts up the form that is due when no other is: the gallery, or a hand-over. */
  private void settle() {
    if (form == null) {
      form = play().isEmpty() ? menus.home() : play().flatMap(HandOver::form).orElse(null);
    }
  }
}
