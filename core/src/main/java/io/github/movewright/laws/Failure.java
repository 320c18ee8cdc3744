package io.github.movewright.laws;

import io.github.movewright.internal.Printable;
import io.github.movewright.laws.Choices.Choice;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A broken law, and where.
 *
 * @param state the state's text, taken at once because a broken game may go on changing it
 */
record Failure<S, M>(Breach breach, Position<S, M> position, String state) {
  private static final int LONGEST_TEXT = 2000;

  Failure(Breach breach, Position<S, M> position) {
    this(breach, position, Contents.text(position.state));
  }

  boolean isLike(Failure<S, M> other) {
    return breach.law.equals(other.breach.law) && position.depth == other.position.depth;
  }

  List<Action<M>> actions() {
    return Choices.leadingTo(position).stream().map(Choice::action).toList();
  }

  List<Integer> choices() {
    return Choices.leadingTo(position).stream().map(Choice::number).toList();
  }

  AssertionError report(boolean repeats) {
    String numbers = choices().stream().map(String::valueOf).collect(Collectors.joining(", "));
    String caveat = repeats ? "" : " (it passed on a second try, so it depends on more than moves)";
    return report(
        breach,
        line("moves", Printable.of(actions().toString())) + line("state", clipped(state)),
        "check(List.of(" + numbers + "))" + caveat);
  }

  static AssertionError report(Breach breach, String where, String again) {
    String advice = breach.law.advice();
    return new AssertionError(
        "Broken law: "
            + Printable.of(breach.law.name())
            + where
            + line("found", clipped(breach.finding))
            + (advice.isEmpty() ? "" : line("fix", advice))
            + line("again", again),
        breach.getCause());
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
