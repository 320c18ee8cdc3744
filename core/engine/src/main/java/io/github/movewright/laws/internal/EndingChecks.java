package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Step;

/** The checks that play stops when the game ends, and not before. */
public final class EndingChecks {
  private EndingChecks() {}

  static <S, M> void finishedGameIsStill(Visit<S, M> visit) {
    Position<S, M> position = visit.position();
    if (!position.status().isOver()) {
      return;
    }
    String over = "the game is " + position.status();
    if (!position.moves().isEmpty()) {
      throw Law.ENDING.broken(over + ", but moves(state) lists " + text(position.moves()));
    }
    if (position.hasTicks()) {
      Step<S> step = position.askStep(MoveOrWait.waiting(1));
      if (!Likeness.same(step, Step.to(position.state))) {
        throw Law.ENDING.broken(over + ", but tick(state) gives " + text(step));
      }
    }
  }

  /** Returns the check that a game which is not over lists a move. */
  public static <S, M> Check<S, M> neverStuck() {
    return new Check<>(
        Law.NEVER_STUCK,
        Check.Scope.STATE,
        visit -> {
          if (!visit.position().status().isOver() && visit.position().moves().isEmpty()) {
            throw Law.NEVER_STUCK.broken("the game is not over, but moves(state) is empty");
          }
        });
  }
}
