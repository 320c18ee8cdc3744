package io.github.movewright.view;

import io.github.movewright.grid.Direction;
import io.github.movewright.view.internal.CursorMoves;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a game's keys and clicks do. A builder changes its own copy, and a presentation never
 * changes the one that it has. Every scene here is as the viewer knows it.
 */
final class Controls<S, M> {
  private record Binding<S, M>(String help, Function<Scene<S>, Action<M>> action) {}

  private final Function<Scene<S>, Screen> looks;
  private final Map<Key, Binding<S, M>> keys = new LinkedHashMap<>();
  private final Set<Key> boundHere = new HashSet<>();
  private final Set<Key> repeating = new HashSet<>();
  private @Nullable Binding<S, M> click;
  private boolean hasCursor;

  Controls(Function<Scene<S>, Screen> looks) {
    this.looks = looks;
  }

  /** Returns a copy, in which each key may be given another use once. */
  Controls<S, M> copy() {
    Controls<S, M> copy = new Controls<>(looks);
    copy.keys.putAll(keys);
    copy.repeating.addAll(repeating);
    copy.click = click;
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
      return Action.none();
    }
    Scene<S> pointed =
        hasCursor
            ? scene.withCursor(CursorMoves.keptOn(looks.apply(scene), scene.cursor()))
            : scene;
    return binding.action().apply(pointed);
  }

  Action<M> click(Scene<S> scene) {
    return click == null ? Action.none() : click.action().apply(scene);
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
    if (click != null) {
      all.put(Key.ENTER, click);
      all.put(Key.SPACE, click);
    }
    all.putAll(keys);
    return all;
  }

  private Action<M> step(Scene<S> scene, Direction way) {
    return Action.moveCursor(
        CursorMoves.moved(looks.apply(scene), scene.cursor(), way, scene.isTextOnly()));
  }
}
