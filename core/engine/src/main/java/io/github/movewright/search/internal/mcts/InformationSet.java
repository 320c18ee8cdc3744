package io.github.movewright.search.internal.mcts;

import io.github.movewright.search.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the states that their mover cannot tell apart, and how each move has fared in them. */
final class InformationSet<M> {
  final int mover;

  private final List<M> moves;
  private final List<MoveStatistics<M>> tried = new ArrayList<>(2);
  private long visits;

  /** The samples in which the mover chose one move. */
  static final class MoveStatistics<M> {
    final M move;

    private final InformationSet<M> owner;
    private long visits;
    private double total;
    private long states;
    private @Nullable InformationSet<M> follower;
    private boolean followerVaries;

    private MoveStatistics(M move, InformationSet<M> owner) {
      this.move = move;
      this.owner = owner;
    }

    boolean isNew() {
      return visits == 0;
    }

    /** Notes where the move led this time, which is null for the end of the game. */
    @SuppressWarnings("ReferenceEquality") // a search has one object for each set
    void ledTo(@Nullable InformationSet<M> next) {
      followerVaries |= next == null || (follower != null && follower != next);
      follower = next;
    }

    void count(Payoff result) {
      visits++;
      owner.visits++;
      total += result.of(owner.mover);
    }

    void addEffort(long more) {
      states += more;
    }

    private double value() {
      return total / Math.max(visits, 1);
    }

    // The line ends where it forks on something that the chooser cannot know, or is a lone sample.
    private Candidate<M> rated() {
      List<M> line = new ArrayList<>(List.of(move));
      MoveStatistics<M> last = this;
      while (!last.followerVaries && last.follower != null && last.follower.visits > 1) {
        last = last.follower.mostVisited();
        line.add(last.move);
      }
      return new Candidate<>(line, value(), false, states);
    }
  }

  InformationSet(int mover, List<M> moves) {
    this.mover = mover;
    this.moves = moves;
  }

  boolean hasMoves() {
    return !moves.isEmpty();
  }

  /** Returns an untried move, or else the one with the highest upper confidence bound (UCB1). */
  MoveStatistics<M> mostPromising(Playout<?, M> playout) {
    if (tried.size() < moves.size()) {
      tried.add(new MoveStatistics<>(moves.get(tried.size()), this));
      return tried.get(tried.size() - 1);
    }
    double bonus = playout.explorationBonus(mover, visits);
    MoveStatistics<M> best = tried.get(0);
    double highest = Double.NEGATIVE_INFINITY;
    for (MoveStatistics<M> each : tried) {
      double bound = each.value() + bonus / Math.sqrt((double) each.visits);
      if (bound > highest) {
        highest = bound;
        best = each;
      }
    }
    return best;
  }

  /** Returns the most visited move, and then the others that were sampled. */
  List<Candidate<M>> candidates() {
    MoveStatistics<M> chosen = mostVisited();
    return Stream.concat(
            Stream.of(chosen), tried.stream().filter(each -> !each.equals(chosen) && !each.isNew()))
        .map(MoveStatistics::rated)
        .toList();
  }

  private MoveStatistics<M> mostVisited() {
    return tried.stream()
        .max(
            Comparator.<MoveStatistics<M>>comparingLong(each -> each.visits)
                .thenComparingDouble(MoveStatistics::value))
        .orElseGet(() -> new MoveStatistics<>(moves.get(0), this));
  }
}
