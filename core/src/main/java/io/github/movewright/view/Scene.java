package io.github.movewright.view;

import io.github.movewright.game.Event;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.SceneHistory;
import io.github.movewright.view.internal.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * A game's state together with what belongs only to the screen: the cursor, the player's choices,
 * and the events and trails so far. Looks and controls are functions of it. Immutable; the first
 * comes from {@link Presentation#scene}.
 *
 * @param <S> a state
 */
public final class Scene<S> {
  private final S state;
  private final Selection selection;
  private final SceneHistory history;

  Scene(S state, Selection selection, SceneHistory history) {
    this.state = state;
    this.selection = selection;
    this.history = history;
  }

  /** Returns the game's state. */
  public S state() {
    return state;
  }

  /** Returns the cell under the cursor. A click first moves the cursor to the clicked cell. */
  public Cell cell() {
    return selection.cursor().cell();
  }

  /** Returns which panel the cursor is in, counted from 0. */
  public int panel() {
    return selection.cursor().panel();
  }

  /** Returns what {@link Action#choose} last set under this name, or 0. */
  public int choice(String name) {
    return selection.choices().getOrDefault(name, 0);
  }

  /** Returns whether this is a replay rather than play. */
  public boolean isReplay() {
    return selection.isReplay();
  }

  /** Returns up to so many of the latest events of a class that pass a test, oldest first. */
  public <E extends Event> List<E> latest(int most, Class<E> kind, Predicate<? super E> wanted) {
    List<E> latest = new ArrayList<>();
    history
        .newestFirst()
        .filter(kind::isInstance)
        .map(kind::cast)
        .filter(wanted)
        .limit(most)
        .forEach(latest::add);
    Collections.reverse(latest);
    return List.copyOf(latest);
  }

  /**
   * Returns the last {@linkplain Presentation.Builder#trails mark} left on a cell, or an empty
   * tile.
   */
  public Tile trail(Cell cell) {
    return history.trail(cell);
  }

  /** Returns this scene with the cursor somewhere else. */
  public Scene<S> withCursor(Cursor cursor) {
    return with(selection.withCursor(cursor));
  }

  /** Returns this scene as part of a replay, or of play. */
  public Scene<S> withReplay(boolean replay) {
    return with(new Selection(selection.cursor(), selection.choices(), replay));
  }

  /** Returns this scene with an action's changes to the screen. Its move is not played. */
  public Scene<S> with(Action<?> action) {
    return with(action.change(selection));
  }

  /** Returns another scene's state, events and trails, with this one's cursor and choices. */
  public Scene<S> withMomentOf(Scene<S> other) {
    return other.with(selection);
  }

  Cursor cursor() {
    return selection.cursor();
  }

  SceneHistory history() {
    return history;
  }

  Scene<S> movedOn(S next, SceneHistory longer) {
    return new Scene<>(next, selection, longer);
  }

  private Scene<S> with(Selection changed) {
    return new Scene<>(state, changed, history);
  }
}
