package io.github.movewright.control.internal.play;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.game.Measure;
import io.github.movewright.match.Update;
import java.util.ArrayList;
import java.util.List;

/** What a match's moves add up to at each position, kept up as it goes rather than replayed. */
final class RunningScore<S, M> {
  private final Play<S, M> play;
  private final Measure<S, M> measure;
  private final boolean countsMoves;
  private final List<Long> totals = new ArrayList<>(List.of(0L));
  private S state;

  RunningScore(Play<S, M> play) {
    this.play = play;
    measure = Plays.rules(play).measure();
    // Without their ticks, a real-time game's moves cannot be played again.
    countsMoves = Plays.isRealTime(play) || measure.equals(Measure.moves());
    state = Plays.rules(play).start();
    for (M move : countsMoves ? List.<M>of() : play.match().history().values()) {
      add(move);
      state = Plays.rules(play).play(state, move).orElseThrow();
    }
    state = play.match().state();
  }

  long score() {
    return countsMoves ? play.match().position() : totals.get(play.match().position());
  }

  void follow(Update<S, M> update) {
    if (update.cause() == Update.Cause.MOVE && !update.isPlayback() && !countsMoves) {
      totals.subList(update.position(), totals.size()).clear();
      add(update.move().orElseThrow());
    }
    state = update.state();
  }

  private void add(M move) {
    totals.add(totals.get(totals.size() - 1) + measure.amount().applyAsLong(state, move));
  }
}
