package io.github.movewright.logic.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Takes clues away from a solved puzzle for as long as deduction still finishes it.
 *
 * <p>Each clue is tried against the earlier ones that stayed and all the later ones. Neighbours in
 * the order share most of that set, so it halves the list again and again, and propagates each half
 * once for all the clues of the other half.
 */
public final class ClueReducer {
  /** A search for a second solution is a short cut, so it gives up soon. */
  private static final int PATIENCE = 20;

  private final Problem problem;
  private final Propagator state;
  private final int[] solution;
  private final List<int[]> clues;
  private final Probing probing;
  private final Labelling search;
  private final boolean[] kept;
  private final BooleanSupplier solved;

  /**
   * Prepares to work on a puzzle.
   *
   * @param firmRules how many of the first rules always stay, as the problem's givens do
   * @param clues the parts of each clue: a rule's number, or the complement of a spot that is given
   */
  public ClueReducer(Problem problem, int firmRules, List<int[]> clues, int[] solution) {
    this.problem = problem;
    this.solution = solution;
    this.clues = clues;
    state = new Propagator(problem.network);
    probing = new Probing(state, solution, problem.meter);
    search = new Labelling(state, problem.meter).preferring(solution);
    kept = new boolean[clues.size()];
    Arrays.fill(kept, true);
    solved = () -> state.open == 0;
    state.switchOnFirst(firmRules);
    state.assign(problem.givens);
    state.propagate();
  }

  /** Returns the first rule from this number on that the solution breaks, or -1. */
  public int firstBrokenRule(int from) {
    Network network = problem.network;
    long[] local = new long[network.widest];
    long[] scratch = new long[network.scratchSize];
    for (int c = network.firstOf[from]; c < network.constraints.length; c++) {
      if (!Breaches.holds(network, network.constraints[c], solution, local, scratch)) {
        return network.ruleOf[c];
      }
    }
    return -1;
  }

  /** Returns the spots that the kept clues leave open to suppositions of so many rounds. */
  public int[] doubts(int rounds) {
    int mark = state.mark();
    switchOn(0, kept.length);
    probing.deduce(rounds, 0, solved);
    int[] open = new int[state.open];
    for (int spot = 0, found = 0; found < open.length; spot++) {
      if (!Bits.isSingle(state.domains[spot])) {
        open[found++] = spot;
      }
    }
    state.undo(mark);
    return open;
  }

  /** Takes away, in order, each clue that is not needed. All together must leave no doubt. */
  public List<int[]> reduce(int rounds) {
    if (kept.length > 0) {
      reduce(0, kept.length, rounds);
    }
    List<int[]> needed = new ArrayList<>();
    for (int clue = 0; clue < kept.length; clue++) {
      if (kept[clue]) {
        needed.add(clues.get(clue));
      }
    }
    return needed;
  }

  /** Decides a range of clues, with all the kept ones outside it switched on and propagated. */
  private void reduce(int from, int to, int rounds) {
    if (state.open == 0) {
      Arrays.fill(kept, from, to, false);
    } else if (to - from == 1) {
      kept[from] = isNeeded(clues.get(from), rounds);
    } else {
      int middle = (from + to) >>> 1;
      int mark = state.mark();
      switchOn(middle, to);
      reduce(from, middle, rounds);
      state.undo(mark);
      switchOn(from, middle);
      reduce(middle, to, rounds);
      state.undo(mark);
    }
  }

  private void switchOn(int from, int to) {
    problem.meter.step();
    for (int clue = from; clue < to; clue++) {
      if (kept[clue]) {
        for (int part : clues.get(clue)) {
          if (part < 0) {
            state.restrict(~part, 1L << solution[~part]);
          } else {
            state.switchOn(part);
          }
        }
      }
    }
    state.propagate();
  }

  /** The puzzle can be finished with this clue, so it is enough to deduce what the clue says. */
  private boolean isNeeded(int[] clue, int rounds) {
    if (follows(clue)) {
      return false;
    }
    return rounds == 0
        || hasRival(clue)
        || !probing.deduce(rounds, firstSpot(clue), () -> follows(clue));
  }

  private boolean follows(int[] clue) {
    for (int part : clue) {
      if (part < 0 ? !Bits.isSingle(state.domains[~part]) : !state.entails(part)) {
        return false;
      }
    }
    return true;
  }

  /** Looks for a second solution, which is far quicker than seeing every supposition fail. */
  private boolean hasRival(int[] clue) {
    int root = state.mark();
    Labelling.End end = Labelling.End.EXHAUSTED;
    for (int part : clue) {
      for (int spot : spotsOf(part)) {
        if (end == Labelling.End.EXHAUSTED && !Bits.isSingle(state.domains[spot])) {
          int mark = state.mark();
          state.restrict(spot, ~(1L << solution[spot]));
          end = search.findOne(PATIENCE);
          state.undo(mark);
          if (end == Labelling.End.EXHAUSTED) {
            state.restrict(spot, 1L << solution[spot]);
            state.propagate();
          }
        }
      }
    }
    state.undo(root);
    return end == Labelling.End.SATISFIED;
  }

  private int firstSpot(int[] clue) {
    int[] spots = spotsOf(clue[0]);
    return spots.length == 0 ? 0 : spots[0];
  }

  private int[] spotsOf(int part) {
    return part < 0 ? new int[] {~part} : problem.network.statements.get(part).spots;
  }
}
