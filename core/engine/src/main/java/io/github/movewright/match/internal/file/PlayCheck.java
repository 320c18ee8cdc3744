package io.github.movewright.match.internal.file;

import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.internal.CandidateMoves;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import java.util.stream.Collectors;

/**
 * How play went, as a saved match notes it. It rests only on what the rules tell every player, and
 * on no state's text or hash. So it is the same on every machine, and gives no secret away.
 *
 * @param digest of how the game stood at the {@linkplain Timeline#samples sampled} moments
 * @param ending the status at the end of the record, in words that are part of the format
 */
record PlayCheck(String digest, String ending) {
  // A score that was worked out with powers or roots may differ in its last bits between machines.
  private static final double SCORE_STEPS = 1000;

  static PlayCheck of(CharSequence factsOfSamples, Status last) {
    return new PlayCheck(Digest.of(factsOfSamples), words(last));
  }

  /** Returns a line that says how the game stands. */
  static <S, M> String facts(MatchRules<S, M> rules, S state) {
    Status status = rules.guarded.status(state);
    StringBuilder facts = new StringBuilder(words(status));
    // The number of moves may tell of a hidden hand, and a river's may be too many to count.
    if (!status.isOver()
        && !(rules.game instanceof HiddenGame || rules.game instanceof CandidateMoves)) {
      facts.append(' ').append(rules.guarded.moves(state).size());
    }
    if (status.isOver() && rules.game instanceof ScoredGame<S, M> scored) {
      for (int player = 1; player <= rules.guarded.players(); player++) {
        int scorer = player;
        double score = RuleException.call("score", () -> state, () -> scored.score(state, scorer));
        facts.append(' ').append(Math.round(score * SCORE_STEPS));
      }
    }
    return facts.append('\n').toString();
  }

  private static String words(Status status) {
    if (!status.isOver()) {
      return "turn of " + status.turn().orElseThrow();
    }
    if (status.winners().isEmpty()) {
      return status.isSolved() ? "solved" : status.isLost() ? "lost" : "drawn";
    }
    return "won by "
        + status.winners().stream().map(String::valueOf).collect(Collectors.joining(" and "));
  }
}
