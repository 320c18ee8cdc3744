package io.github.movewright.view;

import io.github.movewright.game.Event;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.SecretEvent;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.Picked;
import io.github.movewright.view.internal.SceneHistory;
import io.github.movewright.view.internal.Seating;
import io.github.movewright.view.internal.Selection;
import io.github.movewright.view.internal.Selection.Viewing;
import io.github.movewright.view.internal.ValueCodes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's state together with what belongs only to the screen: the cursor, the player's choices,
 * and the events and trails so far. Looks and controls are functions of it. Immutable; the first
 * comes from {@link Presentation#scene}.
 *
 * @param <S> a state
 */
public final class Scene<S> {
  private final S state;
  private final Supplier<Status> status;
  private final Seating seating;
  private final Selection selection;
  private final SceneHistory history;
  private final @Nullable Advice<?> hint;

  Scene(
      S state,
      Supplier<Status> status,
      Seating seating,
      Selection selection,
      SceneHistory history,
      @Nullable Advice<?> hint) {
    this.hint = hint;
    this.state = state;
    this.status = status;
    this.seating = seating;
    this.selection = selection;
    this.history = history;
  }

  /**
   * Returns the game's state. In the scenes that the looks and controls of a {@link HiddenGame} are
   * given, it is only what the {@linkplain #viewer viewer} knows.
   */
  public S state() {
    return state;
  }

  /** Returns the game's status. In a {@link HiddenGame} it is that of the whole state. */
  public Status status() {
    return status.get();
  }

  /** Returns the cell under the cursor. A click first moves the cursor to the clicked cell. */
  public Cell cell() {
    return selection.cursor().cell();
  }

  /**
   * Returns the cell where the cursor last was in a panel, or 0,0 if it has not been there. So a
   * click on a pad of digits can write into a board's cell.
   */
  public Cell cellIn(int panel) {
    return selection.cells().getOrDefault(panel, new Cell(0, 0));
  }

  /** Returns which panel the cursor is in, counted from 0. */
  public int panel() {
    return selection.cursor().panel();
  }

  /** Returns what {@link Action#choose} last set under this name, or 0. */
  public int choice(String name) {
    return selection.choices().getOrDefault(name, 0);
  }

  /**
   * Returns which of some values {@link Action#remember} last set under this name, if any.
   *
   * @throws IllegalArgumentException if two that differ have the text of the one that was set
   */
  public <T> Optional<T> remembered(String name, Collection<T> among) {
    return ValueCodes.find(choice(name), among);
  }

  /**
   * Returns the cells that the player has picked towards a {@linkplain PresentationBuilder#route
   * route} or a {@linkplain PresentationBuilder#pick pick}, in order. They are marked already.
   */
  public List<Cursor> picked() {
    return isReplay() ? List.of() : selection.picked().cells();
  }

  /** Returns every {@link #choice} that has been set, by name, as for keeping them with a game. */
  public Map<String, Integer> choices() {
    return Collections.unmodifiableMap(selection.choices());
  }

  /** Returns whether this is a replay rather than play. */
  public boolean isReplay() {
    return selection.viewing().isReplay();
  }

  /**
   * Returns the player who is looking, numbered from 1. That is the first whom the computer does
   * not play, until the people in a {@link HiddenGame} hand the screen over.
   */
  public int viewer() {
    return selection.viewing().viewer();
  }

  /**
   * Returns what to call a player, numbered from 1: {@code You} for the only person against the
   * computer, {@code Computer}, or {@code Computer 3} for one of several, and else {@code Player
   * 2}.
   */
  public String playerName(int player) {
    return seating.nameOf(player);
  }

  /** Returns how long the match has run, for a timer. It may grow by whole seconds. */
  public Duration time() {
    return selection.viewing().time();
  }

  /**
   * Returns up to so many of the latest events of a class that pass a test, oldest first. A {@link
   * SecretEvent} that the viewer does not know is left out.
   */
  public <E extends Event> List<E> latest(int most, Class<E> kind, Predicate<? super E> wanted) {
    List<E> latest = new ArrayList<>();
    history
        .newestFirst()
        .filter(kind::isInstance)
        .filter(event -> !(event instanceof SecretEvent secret) || secret.isKnownTo(viewer()))
        .map(kind::cast)
        .filter(wanted)
        .limit(most)
        .forEach(latest::add);
    Collections.reverse(latest);
    return List.copyOf(latest);
  }

  /**
   * Returns the last {@linkplain PresentationBuilder#trails mark} left on a cell, or an empty tile.
   */
  public Tile trail(Cell cell) {
    return history.trail(cell);
  }

  /** Returns the hint that is showing. It stays while the player looks around, until a move. */
  public Optional<Advice<?>> hint() {
    return Optional.ofNullable(isReplay() ? null : hint);
  }

  /** Returns this scene with a hint showing, and the cursor on the cell that it points at. */
  public Scene<S> withHint(Advice<?> advice) {
    Selection pointed =
        advice.cursor().map(selection::withCursor).orElse(selection).withPicked(Picked.NONE);
    return new Scene<>(state, status, seating, pointed, history, advice);
  }

  /** Returns this scene with the cursor somewhere else. */
  public Scene<S> withCursor(Cursor cursor) {
    return with(selection.withCursor(cursor));
  }

  /** Returns this scene as part of a replay, or of play. */
  public Scene<S> withReplay(boolean replay) {
    return with(new Viewing(replay, isTextOnly(), viewer(), time()));
  }

  /**
   * Returns this scene for a front end that shows only tiles, as a terminal does, or for one that
   * shows pictures too. The arrows move the cursor by what is shown.
   */
  public Scene<S> withTextOnly(boolean textOnly) {
    return with(new Viewing(isReplay(), textOnly, viewer(), time()));
  }

  /** Returns this scene as a player sees it, numbered from 1. */
  public Scene<S> withViewer(int player) {
    int viewer = Status.turnOf(player).turn().orElseThrow();
    return with(new Viewing(isReplay(), isTextOnly(), viewer, time()));
  }

  /** Returns this scene when the match has run for some time. */
  public Scene<S> withTime(Duration time) {
    return with(
        new Viewing(isReplay(), isTextOnly(), viewer(), Objects.requireNonNull(time, "time")));
  }

  /** Returns this scene with an action's changes to the screen. Its move is not played. */
  public Scene<S> with(Action<?> action) {
    return with(action.change(selection));
  }

  /** Returns another scene's state, events and trails, with all else as in this one. */
  public Scene<S> withMomentOf(Scene<S> other) {
    Advice<?> kept = hint != null && state.equals(other.state) ? hint : null;
    return new Scene<>(other.state, other.status, seating, selection, other.history, kept);
  }

  /** Returns this scene with nothing {@linkplain #picked picked}. */
  public Scene<S> withNothingPicked() {
    return with(selection.withPicked(Picked.NONE));
  }

  int players() {
    return seating.players();
  }

  boolean isComputersTurn() {
    return status().turn().stream().anyMatch(seating.computers()::contains);
  }

  boolean isTextOnly() {
    return selection.viewing().isTextOnly();
  }

  Cursor cursor() {
    return selection.cursor();
  }

  SceneHistory history() {
    return history;
  }

  Selection selection() {
    return selection;
  }

  Scene<S> withState(S view) {
    return new Scene<>(view, status, seating, selection, history, hint);
  }

  private Scene<S> with(Viewing viewing) {
    return with(
        new Selection(
            selection.cursor(),
            selection.cells(),
            selection.choices(),
            selection.picked(),
            viewing));
  }

  private Scene<S> with(Selection changed) {
    return new Scene<>(state, status, seating, changed, history, hint);
  }
}
