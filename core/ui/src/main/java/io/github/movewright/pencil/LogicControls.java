package io.github.movewright.pencil;

import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What keys and clicks do to a logic puzzle, in a game with states T and moves M. */
record LogicControls<S, V, T, M>(
    LogicLooks<S, V> looks,
    Function<? super T, Map<S, V>> entries,
    Function<LogicMove<S, V>, M> moves) {
  private static final String FILL = "fill in the cell";

  void addTo(PresentationBuilder<T, M> builder) {
    if (looks.hasPad()) {
      builder.click(
          "choose a cell, then a value on the pad",
          scene -> clickPad(scene, PencilMarks.isOn(scene)));
      builder.secondClick("pencil marks", this::secondClickPad);
    } else {
      builder.click(FILL, onSpot((scene, spot) -> cycle(scene, spot, 1)));
      builder.secondClick(
          "fill it in the other way", onSpot((scene, spot) -> cycle(scene, spot, -1)));
      builder.paint(
          (scene, first) -> onSpot((same, spot) -> copy(scene, first, spot)).apply(scene));
    }
    Set<Key> taken = new HashSet<>();
    for (V value : puzzle().values()) {
      String glyph = looks.tile(value).glyph();
      if (glyph.matches("[0-9A-Za-z]") && taken.add(Key.of(glyph.charAt(0)))) {
        builder.key(
            Key.of(glyph.charAt(0)),
            looks.hasPad() ? "write" : FILL,
            onSpot((scene, spot) -> write(scene, spot, value, PencilMarks.isOn(scene))));
      }
    }
    if (looks.hasPad() && taken.add(Key.of('0'))) {
      builder.key(Key.of('0'), "erase", onSpot(this::erase));
    }
    builder.key(Key.DELETE, "erase", onSpot(this::erase));
    if (looks.hasPad() && taken.add(Key.of('N'))) {
      builder.key(Key.of('N'), "pencil marks", PencilMarks::switched);
    }
    if (looks.hasPad() && taken.add(Key.of('P'))) {
      builder.key(
          Key.of('P'),
          "what fits",
          scene -> Action.choose(LogicScreen.PEEK, 1 - scene.choice(LogicScreen.PEEK)));
    }
  }

  private LogicPuzzle<S, V> puzzle() {
    return looks.puzzle();
  }

  private Function<Scene<T>, Action<M>> onSpot(BiFunction<Scene<T>, S, Action<M>> action) {
    return scene ->
        looks
            .layout()
            .spotAt(scene.cellIn(LogicScreen.SPOTS))
            .map(spot -> action.apply(scene, spot))
            .orElse(Action.none());
  }

  private Optional<V> written(Scene<T> scene, S spot) {
    return Optional.ofNullable(entries.apply(scene.state()).get(spot))
        .or(() -> Optional.ofNullable(puzzle().givens().get(spot)));
  }

  private Action<M> play(S spot, Optional<V> value) {
    return Action.play(moves.apply(new LogicMove<>(spot, value)));
  }

  /**
   * The value that stands for nothing comes last, so that one click makes a lamp or a star, and the
   * second button rules one out.
   */
  private Action<M> cycle(Scene<T> scene, S spot, int step) {
    List<V> order = new ArrayList<>(puzzle().values());
    order.stream()
        .filter(value -> puzzle().blank().map(value::equals).orElse(value.equals(false)))
        .findFirst()
        .filter(order::remove)
        .ifPresent(order::add);
    int now = written(scene, spot).map(order::indexOf).orElse(order.size());
    return play(spot, order.stream().skip(Math.floorMod(now + step, order.size() + 1)).findFirst());
  }

  /** A stroke fills empty spots as its first is filled, or erases if that is empty. */
  private Action<M> copy(Scene<T> scene, Cursor first, S spot) {
    Optional<S> source =
        looks.layout().spotAt(first.cell()).filter(each -> !puzzle().givens().containsKey(each));
    Optional<V> value = source.flatMap(each -> written(scene, each));
    return source.isEmpty() || value.isPresent() == written(scene, spot).isPresent()
        ? Action.none()
        : play(spot, value);
  }

  private Action<M> write(Scene<T> scene, S spot, V value, boolean inPencil) {
    if (!inPencil) {
      return play(spot, Optional.of(value));
    }
    return written(scene, spot).isPresent()
        ? Action.say("Pencil marks go in empty cells.")
        : PencilMarks.toggled(scene, spot, puzzle().values().indexOf(value));
  }

  private Action<M> erase(Scene<T> scene, S spot) {
    return written(scene, spot).isPresent()
        ? play(spot, Optional.empty())
        : PencilMarks.erased(scene, spot, puzzle().values().size());
  }

  /** The pad acts on the chosen spot and hands the cursor back. A second click erases a value. */
  private Action<M> clickPad(Scene<T> scene, boolean inPencil) {
    if (scene.panel() != LogicScreen.PAD) {
      return Action.none();
    }
    int button = ValuePad.buttonAt(looks, scene.cell());
    Action<M> action =
        switch (button) {
          case ValuePad.NONE -> Action.none();
          case ValuePad.PENCIL -> PencilMarks.switched(scene);
          case ValuePad.ERASER -> onSpot(this::erase).apply(scene);
          default ->
              onSpot((same, spot) -> press(scene, spot, puzzle().values().get(button), inPencil))
                  .apply(scene);
        };
    return action.and(
        Action.moveCursor(new Cursor(LogicScreen.SPOTS, scene.cellIn(LogicScreen.SPOTS))));
  }

  /** On a spot it takes up the pencil or puts it down; on the pad it writes the other way, once. */
  private Action<M> secondClickPad(Scene<T> scene) {
    return scene.panel() == LogicScreen.PAD
        ? clickPad(scene, !PencilMarks.isOn(scene))
        : PencilMarks.switched(scene);
  }

  private Action<M> press(Scene<T> scene, S spot, V value, boolean inPencil) {
    return written(scene, spot).equals(Optional.of(value))
        ? erase(scene, spot)
        : write(scene, spot, value, inPencil);
  }
}
