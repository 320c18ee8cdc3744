package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Step;
import io.github.movewright.laws.internal.Position.Arrival;
import io.github.movewright.match.Match;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The check that a {@link Match} finds its way back to the states of a play. */
final class ReplayChecks {
  private static final int MOST_UNDONE = 8;
  private static final int MOST_SEEKS = 8;

  private ReplayChecks() {}

  /** Returns a match that has played the way to a position. */
  static <S, M> Match<S, M> replay(Position<S, M> end) {
    Match<S, M> match = Match.of(end.game);
    for (Position<S, M> position : end.trail()) {
      if (position.arrival != null) {
        M move = position.arrival.action().move();
        if (move == null) {
          match.advance(1);
        } else if (match.play(move) instanceof Step.Refused<S> refused) {
          throw Law.TIME_TRAVEL.broken(
              "a replay met " + text(refused) + " on its way to " + position.name());
        }
      }
      require("a replay", match, position);
    }
    return match;
  }

  static <S, M> void reachesTheSameStates(Visit<S, M> visit) {
    Position<S, M> end = visit.position();
    List<Position<S, M>> trail = end.trail();
    List<Position<S, M>> moved = trail.stream().filter(ReplayChecks::followsAMove).toList();
    Match<S, M> match = replay(end);

    int kept = Math.max(0, moved.size() - MOST_UNDONE);
    for (int index = moved.size() - 1; index >= kept; index--) {
      match.undo();
      require("undo", match, before(moved.get(index)));
    }
    for (int next = kept + 1; next <= moved.size(); next++) {
      match.redo();
      require("redo", match, next < moved.size() ? before(moved.get(next)) : end);
    }
    List<Integer> counts = IntStream.rangeClosed(0, moved.size()).boxed().toList();
    for (int count : MoveSampler.spread(counts, MOST_SEEKS, 0)) {
      match.seekMove(count);
      require("a seek", match, count == 0 ? trail.get(0) : moved.get(count - 1));
    }
    match.seekTime(match.endTime());
    require("a seek", match, end);
  }

  private static boolean followsAMove(Position<?, ?> position) {
    return position.arrival != null && position.arrival.action().move() != null;
  }

  private static <S, M> Position<S, M> before(Position<S, M> position) {
    Arrival<S, M> arrival = Objects.requireNonNull(position.arrival);
    return arrival.from();
  }

  private static <S> void require(String way, Match<S, ?> match, Position<S, ?> expected) {
    if (!Likeness.same(match.state(), expected.state)) {
      throw Law.TIME_TRAVEL.broken(
          "%s was %s, but %s makes it %s"
              .formatted(expected.name(), text(expected.state), way, text(match.state())));
    }
  }
}
