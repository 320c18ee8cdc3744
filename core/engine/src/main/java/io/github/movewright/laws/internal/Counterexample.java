package io.github.movewright.laws.internal;

import io.github.movewright.game.Printable;
import io.github.movewright.laws.internal.ChoiceSequence.NumberedAction;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A broken law, and where.
 *
 * @param state the state's text, taken at once because a broken game may go on changing it
 */
record Counterexample<S, M>(Violation violation, Position<S, M> position, String state) {
  private static final int LONGEST_TEXT = 2000;

  Counterexample(Violation violation, Position<S, M> position) {
    this(violation, position, Likeness.text(position.state));
  }

  boolean isLike(Counterexample<S, M> other) {
    return violation.law.equals(other.violation.law) && position.depth == other.position.depth;
  }

  List<MoveOrWait<M>> actions() {
    return ChoiceSequence.leadingTo(position).stream().map(NumberedAction::action).toList();
  }

  List<Integer> choices() {
    return ChoiceSequence.leadingTo(position).stream().map(NumberedAction::number).toList();
  }

  AssertionError report(boolean repeats) {
    String numbers = choices().stream().map(String::valueOf).collect(Collectors.joining(", "));
    String caveat = repeats ? "" : " (it passed on a second try, so it depends on more than moves)";
    return report(
        violation,
        line("moves", Printable.of(actions().toString())) + line("state", clipped(state)),
        "check(List.of(" + numbers + "))" + caveat);
  }

  static AssertionError report(Violation violation, String where, String again) {
    String advice = violation.law.advice();
    return new AssertionError(
        "Broken law: "
            + Printable.of(violation.law.name())
            + where
            + line("found", clipped(violation.finding))
            + (advice.isEmpty() ? "" : line("fix", advice))
            + line("again", again),
        violation.getCause());
  }

  static String line(String label, String text) {
    return "\n  " + label + ":" + " ".repeat(6 - label.length()) + text;
  }

  // A board that is drawn on several lines stays that way.
  static String clipped(String text) {
    String start = text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
    return start.lines().map(Printable::of).collect(Collectors.joining("\n         "));
  }
}
