package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.Chance;
import io.github.movewright.game.RuleException;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.internal.TextHash;

/** A question to the adviser about a match as it stood when it was asked. */
abstract class MatchQuestion<S, M, T> extends Question<T> {
  final Play<S, M> play;
  final S state;
  final int position;

  private final String kind;
  private final long seed;
  private Adviser<S, M> adviser;
  private final ReplayList<M> played;

  MatchQuestion(String kind, Play<S, M> play) {
    this.kind = kind;
    adviser = play.presentation().adviser().orElseThrow();
    this.play = play;
    state = play.match().state();
    position = play.match().position();
    played = play.match().history().first(position);
    // The hash keeps the computer's dice apart from the game's, which come from the same seed.
    boolean isSeeded = play.settings().has(Presets.SEED);
    String luck = isSeeded ? play.settings().text(Presets.SEED) : Tags.LUCK.of(play.match());
    seed = Chance.seeded(TextHash.fnv(luck + " at " + position)).dice().bits();
  }

  @Override
  final void writeQuestion(TextFields text) {
    SentPlay.write(play, text.add(kind));
  }

  @Override
  final void useThreads(AdviserThreads threads) {
    adviser = threads.offerTo(adviser);
  }

  final Answer<Advice<M>> advise(S now) {
    if (Plays.rules(play).status(now).isOver()) {
      return new Answer.Impossible<>("the game is over");
    }
    Adviser<S, M> asked = adviser();
    return RuleException.call("adviser", () -> now, () -> asked.advise(now, seed));
  }

  Adviser<S, M> adviser() {
    return adviser;
  }

  final S stateAt(int moves) {
    S then = Plays.rules(play).start();
    for (M move : played.first(moves).values()) {
      then = Plays.rules(play).play(then, move).orElseThrow();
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
