package io.github.movewright.control.internal;

import io.github.movewright.game.RuleException;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;

/** A question to the adviser about a match as it stood when it was asked. */
abstract class MatchQuestion<S, M, T> extends Question<T> {
  final ShownMatch<S, M> shown;
  final S state;
  final int position;

  private final String kind;
  private final ReplayList<M> played;

  MatchQuestion(String kind, ShownMatch<S, M> shown) {
    this.kind = kind;
    this.shown = shown;
    state = shown.match().state();
    position = shown.match().position();
    played = shown.match().history().first(position);
  }

  @Override
  final void writeQuestion(TextFields text) {
    MatchText.write(shown, position, shown.match().time(), text.add(kind));
  }

  final Answer<Advice<M>> advise(S now) {
    if (shown.rules().status(now).isOver()) {
      return new Answer.Impossible<>("the game is over");
    }
    Adviser<S, M> adviser = shown.presentation().adviser().orElseThrow();
    return RuleException.call("adviser", () -> now, () -> adviser.advise(now));
  }

  final S stateAt(int moves) {
    S then = shown.rules().start();
    for (M move : played.first(moves).values()) {
      then = shown.rules().play(then, move).orElseThrow();
    }
    return then;
  }

  /**
   * Returns the latest earlier position from which a lost puzzle can be won, or -1. Whatever leads
   * to a state that can be won can be won too, so halving finds it.
   */
  final int lastWinnable() {
    int winnable = -1;
    int lost = position;
    while (lost - winnable > 1 && !Thread.currentThread().isInterrupted()) {
      int middle = (winnable + lost + 1) / 2;
      if (advise(stateAt(middle)).isFound()) {
        winnable = middle;
      } else {
        lost = middle;
      }
    }
    return winnable;
  }

  static String whyNot(Answer<?> answer) {
    return answer instanceof Answer.Impossible<?> impossible
        ? impossible.reason()
        : answer.toString();
  }
}
