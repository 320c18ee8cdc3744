package io.github.movewright.logic.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.ArrayList;
import java.util.List;

/**
 * Grades a puzzle by playing it several times, taking the steps that are open in a random order. A
 * step costs the spots that a player must look through to find one, and more if it needs a
 * supposition.
 */
public final class Grader {
  private static final int PLAYS = 16;

  private final Problem problem;
  private final int[] solution;

  /** Every play gets stuck in the same places, so the ways on are found only once. */
  private final List<Reasoner.Refutations> waysOn = new ArrayList<>();

  private int rounds;

  /** Makes a grader for a puzzle and its only solution. */
  public Grader(Problem problem, int[] solution) {
    this.problem = problem;
    this.solution = solution;
  }

  /** Returns the mean effort of the plays. */
  public double effort() {
    Dice dice = Chance.seeded(0).dice();
    double sum = 0;
    for (int play = 0; play < PLAYS; play++) {
      sum += play(dice);
    }
    return sum / PLAYS;
  }

  /** Returns the rounds of the hardest step that {@link #effort} met, as an argument has them. */
  public int rounds() {
    return rounds;
  }

  private double play(Dice dice) {
    Reasoner reasoner = new Reasoner(problem, problem.givens, solution);
    double effort = 0;
    int stuck = 0;
    while (reasoner.state.open > 0) {
      problem.meter.step();
      int open = reasoner.state.open;
      int[] spots = reasoner.steps.stream().mapToInt(step -> step.spot).distinct().toArray();
      if (spots.length > 0) {
        effort += (double) open / spots.length;
        int spot = spots[dice.below(spots.length)];
        reasoner.enter(spot, solution[spot]);
        continue;
      }
      if (stuck == waysOn.size()) {
        waysOn.add(reasoner.shortestRefutations());
      }
      Reasoner.Refutations found = waysOn.get(stuck++);
      if (found.count() == 0) {
        rounds = Argument.BY_SEARCH;
        effort += 20.0 * open;
        int spot = reasoner.narrowestSpot();
        reasoner.enter(spot, solution[spot]);
      } else {
        rounds = rounds == Argument.BY_SEARCH ? rounds : Math.max(rounds, found.rounds());
        effort += found.rounds() * open / Math.sqrt(found.count());
        reasoner.accept(found);
      }
    }
    return effort;
  }
}
