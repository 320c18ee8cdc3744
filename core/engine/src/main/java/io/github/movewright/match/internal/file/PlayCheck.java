package io.github.movewright.match.internal.file;

import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.internal.CandidateMoves;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How play went, as a saved match notes it. It is the same on every machine and in every run.
 *
 * @param digest of how the game stood at the {@linkplain Timeline#samples sampled} moments
 * @param start the {@link StateDigest} of the first state, or an empty text
 * @param last that of the last state
 * @param ending the status at the end of the record, in words that are part of the format
 */
record PlayCheck(String digest, String start, String last, String ending) {
  // A number that was worked out with powers or roots may differ in its last bits between machines.
  private static final double STEPS = 1000;

  /** Takes a word that {@link #digests} has made. */
  static PlayCheck parse(String digests, String ending) {
    String[] parts = (digests + "//").split("/", -1);
    return new PlayCheck(parts[0], parts[1], parts[2], ending);
  }

  /** Returns the digests as one word. */
  String digests() {
    return String.join("/", digest, start, last).replaceFirst("/+$", "");
  }

  /** Returns how the play that was found differs from this one, if it does. */
  Optional<String> differenceFrom(PlayCheck found) {
    if (!found.ending.equals(ending)) {
      return Optional.of(
          "they led to %s, and here lead to %s"
              .formatted(Printable.quoted(ending), Printable.quoted(found.ending)));
    }
    if (!found.digest.equals(digest)) {
      return Optional.of("other turns, choices or scores come up on the way");
    }
    if (StateDigest.conflict(start, found.start)) {
      return Optional.of("it starts differently");
    }
    return StateDigest.conflict(last, found.last)
        ? Optional.of("they lead to another position")
        : Optional.empty();
  }

  static long rounded(Number number) {
    return number instanceof Long whole
        ? whole * (long) STEPS
        : Math.round(number.doubleValue() * STEPS);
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
        facts.append(' ').append(rounded(score));
      }
    }
    return facts.append('\n').toString();
  }

  static String words(Status status) {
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
