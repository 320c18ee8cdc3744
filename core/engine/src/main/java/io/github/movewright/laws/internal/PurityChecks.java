package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.alike;
import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/** The checks that rules are pure functions on immutable values. */
final class PurityChecks {
  private PurityChecks() {}

  static <S, M> void askingChangesNothing(Visit<S, M> visit) {
    Position<S, M> position = visit.position();
    position.status();
    position.requireUnchangedBy(() -> "a call of moves, status or play");
    for (MoveOrWait<M> trial : visit.trials()) {
      position.askStep(trial);
      position.requireUnchangedBy(trial::call);
    }
  }

  static <S, M> void earlierStatesAreIntact(Visit<S, M> visit) {
    for (Position<S, M> earlier : visit.position().trail()) {
      if (earlier.hasChanged()) {
        throw Law.IMMUTABILITY.broken(
            "later play changed " + earlier.name() + ", which is now " + text(earlier.state));
      }
    }
  }

  static <S, M> void answersRepeat(Visit<S, M> visit) {
    Position<S, M> position = visit.position();
    if (position.depth == 0) {
      requireAlike("start()", position.state, position.game.start());
    }
    Status status = position.askStatus();
    requireAlike("status(state)", status, position.askStatus());
    for (MoveOrWait<M> trial : visit.trials()) {
      Step<S> step = position.askStep(trial);
      Step<S> again = position.askStep(trial);
      if (!step.equals(again)) {
        requireAlike(trial.call(), step, again);
      }
    }
  }

  static <S, M> void equalPlaysGiveEqualValues(Visit<S, M> visit) {
    Position<S, M> position = visit.position();
    if (position.depth == 0 && !areSameValue(position.state, position.game.start())) {
      requireSameValueIfAlike("start()", position.state, position.game.start());
    }
    List<M> moves = position.moves();
    List<M> again = position.askMoves();
    if (!areSameValue(moves, again)) {
      requireSameValueIfAlike("moves(state)", moves, again);
    }
    for (MoveOrWait<M> trial : visit.trials()) {
      if (position.askStep(trial) instanceof Step.Accepted<S> one
          && position.askStep(trial) instanceof Step.Accepted<S> other
          && !areSameValue(one.state(), other.state())) {
        requireSameValueIfAlike(trial.call(), one.state(), other.state());
      }
    }
  }

  private static boolean areSameValue(Object one, Object other) {
    return one.equals(other) && one.hashCode() == other.hashCode();
  }

  private static void requireAlike(String call, Object first, Object second) {
    if (!alike(first, second)) {
      throw Law.DETERMINISM.broken(call + " gave " + text(first) + " and then " + text(second));
    }
  }

  // Values that do not even look alike break another law, which has better advice.
  private static void requireSameValueIfAlike(String call, Object first, Object second) {
    if (alike(first, second)) {
      String fault = first.equals(second) ? "their hash codes differ" : "equals tells them apart";
      throw Law.EQUALITY.broken(call + " gave " + text(first) + " twice, but " + fault);
    }
  }
}
