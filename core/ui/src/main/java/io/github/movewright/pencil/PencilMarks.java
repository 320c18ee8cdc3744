package io.github.movewright.pencil;

import io.github.movewright.view.Action;
import io.github.movewright.view.Scene;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The values that a player notes on a spot, by their places in the puzzle's list. They are no
 * moves, so they live in the scene. Stored games hold these names and bits, which must stay.
 */
final class PencilMarks {
  private static final String PENCIL = "pencil";
  private static final int MARKS_IN_A_NOTE = 31;

  private PencilMarks() {}

  /** Returns whether values are noted rather than written. */
  static boolean isOn(Scene<?> scene) {
    return scene.choice(PENCIL) == 1;
  }

  static <M> Action<M> switched(Scene<?> scene) {
    return Action.choose(PENCIL, 1 - scene.choice(PENCIL));
  }

  static List<Integer> on(Scene<?> scene, Object spot, int values) {
    return IntStream.range(0, values)
        .filter(index -> (scene.choice(noteOf(spot, index)) & bitOf(index)) != 0)
        .boxed()
        .toList();
  }

  static <M> Action<M> toggled(Scene<?> scene, Object spot, int index) {
    String note = noteOf(spot, index);
    return Action.note(note, scene.choice(note) ^ bitOf(index));
  }

  static <M> Action<M> erased(Scene<?> scene, Object spot, int values) {
    return on(scene, spot, values).stream()
        .map(index -> Action.<M>note(noteOf(spot, index), 0))
        .reduce(Action.none(), Action::and);
  }

  private static String noteOf(Object spot, int index) {
    return "more ".repeat(index / MARKS_IN_A_NOTE) + "marks " + spot;
  }

  private static int bitOf(int index) {
    return 2 << (index % MARKS_IN_A_NOTE);
  }
}
