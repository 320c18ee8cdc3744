package io.github.movewright.logic.internal;

import io.github.movewright.game.Dice;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A puzzle by numbers, and the searches that answer questions about its solutions.
 *
 * <p>Wherever an array gives each spot a value, -1 stands for none.
 */
public final class Problem {
  final Network network;
  final int[] givens;
  final int blank;
  final WorkMeter meter;

  /** Joins rules and givens, for one call. The blank value is -1 if there is none. */
  public Problem(Network network, int[] givens, int blank, WorkMeter meter) {
    this.network = network;
    this.givens = givens;
    this.blank = blank;
    this.meter = meter;
  }

  /** Returns a propagator with all rules on and these values set, before any propagation. */
  Propagator start(int[] values) {
    Propagator state = new Propagator(network);
    state.switchOnFirst(network.rules());
    state.assign(values);
    return state;
  }

  /** Finds a solution. */
  public Optional<int[]> solve() {
    return complete(givens);
  }

  /** Finds a solution with these values, which take the place of the givens. */
  Optional<int[]> complete(int[] values) {
    return first(search(values), Labelling.NO_CAP);
  }

  /** Finds a solution by chance. */
  public Optional<int[]> random(Dice dice) {
    return first(search(givens).shuffledBy(dice), Labelling.NO_CAP);
  }

  /** Finds a solution by chance that keeps near to some values, unless that takes long. */
  public Optional<int[]> near(int[] values, Dice dice, int mostFailures) {
    return first(search(givens).shuffledBy(dice).preferring(values), mostFailures);
  }

  /** Likewise finds a solution near another, which differs somewhere in a rule about one spot. */
  public Optional<int[]> variedAround(int spot, int[] solution, Dice dice, int mostFailures) {
    List<int[]> scopes = new ArrayList<>();
    scopes.add(new int[] {spot});
    for (Statement rule : network.statements) {
      for (int member : rule.spots) {
        if (member == spot) {
          scopes.add(rule.spots);
        }
      }
    }
    int[] scope = dice.pick(scopes);
    int varied = scope[dice.below(scope.length)];
    Propagator state = start(givens);
    return state.restrict(varied, ~(1L << solution[varied]))
        ? first(new Labelling(state, meter).shuffledBy(dice).preferring(solution), mostFailures)
        : Optional.empty();
  }

  /** Returns whether a search with so many failures shows that there is no solution. */
  public boolean isSoonRefuted(int mostFailures) {
    return search(givens).findOne(mostFailures) == Labelling.End.EXHAUSTED;
  }

  /** Finds all solutions, or the first so many. */
  public List<int[]> solutions(int most) {
    List<int[]> found = new ArrayList<>();
    Propagator state = start(givens);
    new Labelling(state, meter)
        .visit(
            () -> {
              meter.reserve(4L * network.spots + 64);
              found.add(state.values());
              return found.size() < most;
            },
            Labelling.NO_CAP);
    return found;
  }

  /** Counts the solutions by visiting them. */
  public long count() {
    long[] count = {0};
    search(givens).visit(() -> ++count[0] > 0, Labelling.NO_CAP);
    return count[0];
  }

  private Labelling search(int[] values) {
    return new Labelling(start(values), meter);
  }

  private static Optional<int[]> first(Labelling search, long mostFailures) {
    return search.findOne(mostFailures) == Labelling.End.SATISFIED
        ? Optional.of(search.solution())
        : Optional.empty();
  }
}
