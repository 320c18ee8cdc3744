package io.github.movewright.laws.internal;

import static io.github.movewright.internal.values.DeepValues.strictFingerprint;

import io.github.movewright.game.Step;
import io.github.movewright.internal.values.DeepValues;
import org.jspecify.annotations.Nullable;

/** Shows and compares states, moves and steps, even those whose classes lack an equals. */
final class Likeness {
  private Likeness() {}

  /** Returns a value or a step in the words of a report. */
  static String text(@Nullable Object value) {
    if (value instanceof Step.Refused<?> refused) {
      return "the refusal \"" + refused.cause().reason() + "\"";
    }
    if (value instanceof Step.Accepted<?> step) {
      return text(step.state()) + (step.events().isEmpty() ? "" : " with " + text(step.events()));
    }
    return DeepValues.text(value);
  }

  /** Returns whether two values are equal, or would be if their classes had an equals. */
  static boolean same(Object one, Object other) {
    return one.equals(other)
        || (strictFingerprint(one) == strictFingerprint(other) && alike(one, other));
  }

  /** Returns whether two values are equal or read the same, which a terse text makes likelier. */
  static boolean alike(Object one, Object other) {
    return one.equals(other) || text(one).equals(text(other));
  }
}
