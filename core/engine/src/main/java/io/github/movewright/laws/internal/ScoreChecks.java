package io.github.movewright.laws.internal;

import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import java.util.List;
import java.util.stream.IntStream;

/** The check that a game's players are as many as it states, and that each ends with a score. */
final class ScoreChecks {
  private ScoreChecks() {}

  static <S, M> void areFinite(ScoredGame<S, M> game, Visit<S, M> visit) {
    int players = playersOf(game);
    Status status = visit.position().status();
    if (status.highestPlayer() > players) {
      throw Law.SCORES.broken("players() is " + players + ", but the status is: " + status);
    }
    if (status.isOver()) {
      List<Double> scores = scoresOf(visit.position());
      if (!scores.stream().allMatch(Double::isFinite)) {
        throw Law.SCORES.broken("the scores are " + scores);
      }
      List<Double> again = scoresOf(visit.position());
      if (!scores.equals(again)) {
        throw Law.SCORES.broken("the scores were " + scores + " and then " + again);
      }
    }
  }

  static int playersOf(ScoredGame<?, ?> game) {
    return Position.ask(() -> "players()", game::players);
  }

  /** Returns each player's score at the end of a game that has scores. */
  static <S, M> List<Double> scoresOf(Position<S, M> end) {
    ScoredGame<S, M> game = (ScoredGame<S, M>) end.game;
    return IntStream.rangeClosed(1, playersOf(game))
        .mapToObj(
            player ->
                Position.<Double>ask(
                    () -> "score(state, " + player + ")", () -> game.score(end.state, player)))
        .toList();
  }
}
