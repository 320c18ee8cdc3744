package io.github.movewright.logic.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Deduces as a player does. It crosses values out freely, but holds back each step that would fill
 * a spot in, so that all the steps that are open at one moment can be compared.
 */
final class Reasoner {
  final FactLog log;
  final Propagator state;

  /** The facts that would each fill a spot in. A spot may have several. */
  final List<Fact> steps = new ArrayList<>();

  private final int blank;
  private final Probing probing;

  /** The values that supposing rules out in the fewest rounds. */
  record Refutations(int rounds, List<Guess> guesses) {
    int count() {
      return guesses.size();
    }
  }

  record Guess(int spot, int value) {}

  /** Starts with some of the rules, from values that are all part of the solution. */
  Reasoner(Problem problem, BitSet rules, int[] values, int[] solution) {
    state = new Propagator(problem.network);
    log = new FactLog(state, rules).enterAll(values);
    blank = problem.blank;
    probing = new Probing(state, solution, problem.meter);
    crossOut();
  }

  /** Fills a spot in, and finds the steps that this opens. */
  void enter(int spot, int value) {
    log.set(spot, value, Fact.ENTERED);
    crossOut();
    steps.removeIf(step -> Bits.isSingle(state.domains[step.spot]));
  }

  /** Takes all the steps that are open, each for its own reasons, and finds the next. */
  void takeSteps() {
    List<Fact> taken = List.copyOf(steps);
    steps.clear();
    for (Fact step : taken) {
      if (!Bits.isSingle(state.domains[step.spot])) {
        // The spot may have gained facts since, and a fact must follow its spot's latest.
        Fact again = new Fact(log, step.spot, step.keep, step.cause, step.horizon);
        again.rounds = step.rounds;
        log.apply(again);
      }
    }
    crossOut();
  }

  /** Supposes, for at most so many rounds each time, until a step is open or nothing is refuted. */
  Reasoner untilStep(int mostRounds) {
    while (steps.isEmpty() && mostRounds > 0) {
      Refutations found = shortestRefutations(mostRounds);
      if (found.count() == 0) {
        break;
      }
      accept(found);
    }
    return this;
  }

  /** Finds the shortest refutations. It is for when no step is open. */
  Refutations shortestRefutations(int mostRounds) {
    List<Guess> guesses = new ArrayList<>();
    int fewest = mostRounds;
    for (int spot = 0; spot < state.domains.length; spot++) {
      for (long left = probing.suspects(spot); left != 0; left &= left - 1) {
        int rounds = probing.roundsToBreak(spot, Bits.first(left), fewest);
        if (rounds > 0 && rounds < fewest) {
          fewest = rounds;
          guesses.clear();
        }
        if (rounds > 0) {
          guesses.add(new Guess(spot, Bits.first(left)));
        }
      }
    }
    return new Refutations(fewest, guesses);
  }

  /** Crosses out the refuted values, and finds the steps that this opens. */
  void accept(Refutations found) {
    int horizon = log.clock;
    for (Guess guess : found.guesses) {
      Fact fact = new Fact(log, guess.spot, ~(1L << guess.value), Fact.REFUTED, horizon);
      fact.rounds = found.rounds;
      consider(fact);
    }
    crossOut();
  }

  private void crossOut() {
    while (state.isAwake()) {
      state.collect();
      log.report(this::consider);
    }
  }

  private void consider(Fact fact) {
    boolean easyBlank = Bits.first(fact.left) == blank && fact.cause != Fact.REFUTED;
    if (Bits.isSingle(fact.left) && !easyBlank) {
      steps.add(fact);
    } else {
      log.apply(fact);
    }
  }

  /** Returns the open spot with the fewest values left, or -1. */
  int narrowestSpot() {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int spot = 0; spot < state.domains.length; spot++) {
      int size = Long.bitCount(state.domains[spot]);
      if (size > 1 && size < fewest) {
        best = spot;
        fewest = size;
      }
    }
    return best;
  }
}
