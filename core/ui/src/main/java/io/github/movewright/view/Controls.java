package io.github.movewright.view;

import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.internal.CursorMoves;
import io.github.movewright.view.internal.Picked;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a game's keys and clicks do. A builder changes its own copy, and a presentation never
 * changes the one that it has. Every scene here is as the viewer knows it.
 */
final class Controls<S, M> {
  private record Binding<S, M>(String help, Function<Scene<S>, Action<M>> action) {}

  private final Game<S, M> game;
  private final Function<Scene<S>, Screen> looks;
  private final Map<Key, Binding<S, M>> keys = new LinkedHashMap<>();
  private final Set<Key> boundHere = new HashSet<>();
  private final Set<Key> repeating = new HashSet<>();
  private @Nullable Binding<S, M> click;
  private @Nullable Binding<S, M> secondClick;
  private @Nullable BiFunction<Scene<S>, Cursor, Action<M>> paint;
  private @Nullable MoveCells<S, M> cells;
  private BiFunction<? super S, Cell, List<Cell>> piece = (state, cell) -> List.of();
  private String pickHelp = "";
  private @Nullable Key tap;
  private boolean hasCursor;

  Controls(Game<S, M> game, Function<Scene<S>, Screen> looks) {
    this.game = game;
    this.looks = looks;
  }

  /** Returns a copy, in which each key may be given another use once. */
  Controls<S, M> copy() {
    Controls<S, M> copy = new Controls<>(game, looks);
    copy.keys.putAll(keys);
    copy.repeating.addAll(repeating);
    copy.click = click;
    copy.secondClick = secondClick;
    copy.paint = paint;
    copy.cells = cells;
    copy.piece = piece;
    copy.pickHelp = pickHelp;
    copy.tap = tap;
    copy.hasCursor = hasCursor;
    return copy;
  }

  void bind(Key key, String help, Function<Scene<S>, Action<M>> action) {
    Binding<S, M> earlier = keys.get(key);
    if (!boundHere.add(key) && earlier != null) {
      throw new IllegalArgumentException("the key " + key + " is taken: " + earlier.help());
    }
    keys.put(key, new Binding<>(help, action));
  }

  void bindClick(String help, Function<Scene<S>, Action<M>> action) {
    click = new Binding<>(help, action);
  }

  void bindSecondClick(String help, Function<Scene<S>, Action<M>> action) {
    secondClick = new Binding<>(help, action);
  }

  void bindPaint(BiFunction<Scene<S>, Cursor, Action<M>> action) {
    paint = action;
  }

  void bindTap(Key key) {
    tap = key;
  }

  void bindCells(
      String help, BiFunction<? super S, ? super M, List<Cursor>> touched, boolean inOrder) {
    pickHelp = help;
    cells = new MoveCells<>(game, touched, inOrder, piece);
  }

  void bindPieces(BiFunction<? super S, Cell, List<Cell>> whole) {
    piece = whole;
    if (cells != null) {
      bindCells(pickHelp, cells.cells(), cells.inOrder());
    }
  }

  void showCursor() {
    hasCursor = true;
  }

  void repeat(Key key) {
    repeating.add(key);
  }

  boolean hasCursor() {
    return hasCursor;
  }

  boolean repeats(Key key) {
    return repeating.contains(key);
  }

  Action<M> press(Scene<S> scene, Key key) {
    Binding<S, M> binding = allKeys().get(key);
    if (binding == null) {
      return key.equals(Key.ESCAPE) ? Action.pick(Picked.NONE) : Action.none();
    }
    Scene<S> pointed =
        hasCursor ? scene.withCursor(CursorMoves.keptOn(screen(scene), scene.cursor())) : scene;
    return binding.action().apply(pointed);
  }

  /** Returns the game's looks, with what these controls add to them. */
  Screen screen(Scene<S> scene) {
    Screen plain = looks.apply(scene);
    return cells == null ? plain : new Picker<>(cells, scene).dressed(plain);
  }

  Action<M> click(Scene<S> scene) {
    if (cells == null) {
      return click == null ? Action.none() : click.action().apply(scene);
    }
    Picker<S, M> picker = new Picker<>(cells, scene);
    return isOnButton(scene)
        ? picker.button(scene.cell().y())
        : picker.click().orElseGet(() -> missed(picker, scene));
  }

  /** If the game's own click names a move that is refused, the marks show what can be played. */
  private Action<M> missed(Picker<S, M> picker, Scene<S> scene) {
    if (click == null) {
      return picker.miss();
    }
    Action<M> own = click.action().apply(scene);
    return own.moves().isEmpty() ? own : picker.marking().and(own);
  }

  Optional<Action<M>> secondClick(Scene<S> scene) {
    return Optional.ofNullable(secondClick)
        .filter(any -> !isOnButton(scene))
        .map(binding -> binding.action().apply(scene));
  }

  Optional<Action<M>> paint(Scene<S> scene, Cursor first) {
    return Optional.ofNullable(paint).map(action -> action.apply(scene, first));
  }

  boolean paints() {
    return paint != null;
  }

  Optional<Key> tap() {
    return Optional.ofNullable(tap);
  }

  Optional<Picker<S, M>> picker(Scene<S> scene) {
    return Optional.ofNullable(cells).map(known -> new Picker<>(known, scene));
  }

  /** Returns the cells that a move touches, or none if the game does not say. */
  List<Cursor> cellsOf(S state, M move) {
    return cells == null ? List.of() : cells.waysOf(state, move).get(0);
  }

  /** Returns where a move takes each cell of its piece. Motion must not show what is hidden. */
  List<List<Cursor>> routesOf(S state, M move) {
    return cells == null || !cells.inOrder() || game instanceof HiddenGame
        ? List.of()
        : cells.waysOf(state, move);
  }

  Map<Key, String> helpByKey() {
    Map<Key, String> help = new LinkedHashMap<>();
    allKeys().forEach((key, binding) -> help.put(key, binding.help()));
    return Collections.unmodifiableMap(help);
  }

  /** Returns the keys that come with the cursor and the click, and then the game's own. */
  private Map<Key, Binding<S, M>> allKeys() {
    Map<Key, Binding<S, M>> all = new LinkedHashMap<>();
    if (hasCursor) {
      for (Direction way : Direction.values()) {
        all.put(Key.arrow(way), new Binding<>("move the cursor", scene -> step(scene, way)));
      }
    }
    Binding<S, M> first = cells == null ? click : new Binding<>(pickHelp, this::click);
    if (first != null) {
      all.put(Key.ENTER, first);
      all.put(Key.SPACE, first);
    }
    if (cells != null && !cells.inOrder()) {
      all.put(Key.ENTER, new Binding<>("play what is picked", this::confirm));
    } else if (secondClick != null) {
      all.put(
          Key.SPACE,
          new Binding<>(
              secondClick.help(), scene -> secondClick(scene).orElseGet(() -> click(scene))));
    }
    all.putAll(keys);
    return all;
  }

  private Action<M> confirm(Scene<S> scene) {
    return scene.picked().isEmpty() || isOnButton(scene)
        ? click(scene)
        : picker(scene).orElseThrow().confirm();
  }

  private boolean isOnButton(Scene<S> scene) {
    return cells != null && scene.panel() >= looks.apply(scene).panels().size();
  }

  private Action<M> step(Scene<S> scene, Direction way) {
    return Action.moveCursor(
        CursorMoves.moved(screen(scene), scene.cursor(), way, scene.isTextOnly()));
  }
}
