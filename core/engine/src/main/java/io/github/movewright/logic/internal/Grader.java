package io.github.movewright.logic.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Grades a puzzle by playing it several times as a person might, who happens on one of the steps
 * that are open.
 *
 * <p>A step that one rule gives outright has an ease of 1, and one that is left after crossing out
 * n values an ease of 1/n. Finding a step costs the square root of the open spots over the ease of
 * all the steps to be had, so a puzzle is hard where its steps are few or well hidden.
 */
public final class Grader {
  private static final int PLAYS = 24;

  /** How many times dearer than a plain step each round of a supposition is. */
  private static final int COST_OF_ROUND = 8;

  /** A guess counts as a supposition of so many rounds. */
  private static final int ROUNDS_OF_GUESS = 25;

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
    Reasoner reasoner = new Reasoner(problem, problem.network.allRules(), problem.givens, solution);
    double[] ease = new double[solution.length];
    double effort = 0;
    int stuck = 0;
    while (reasoner.state.open > 0) {
      problem.meter.step();
      double open = reasoner.state.open;
      if (!reasoner.steps.isEmpty()) {
        double total = weigh(reasoner.steps, ease);
        effort += Math.sqrt(open / total);
        int spot = pick(ease, total * dice.fraction());
        reasoner.enter(spot, solution[spot]);
        continue;
      }
      if (stuck == waysOn.size()) {
        waysOn.add(reasoner.shortestRefutations(Propagator.ANY_ROUNDS));
      }
      Reasoner.Refutations found = waysOn.get(stuck++);
      if (found.count() == 0) {
        rounds = Argument.BY_SEARCH;
        effort += COST_OF_ROUND * ROUNDS_OF_GUESS * Math.sqrt(open);
        int spot = reasoner.narrowestSpot();
        reasoner.enter(spot, solution[spot]);
      } else {
        rounds = rounds == Argument.BY_SEARCH ? rounds : Math.max(rounds, found.rounds());
        effort += COST_OF_ROUND * found.rounds() * Math.sqrt(open / found.count());
        reasoner.accept(found);
      }
    }
    return effort;
  }

  /** Gives each spot the ease of its easiest step, and returns their sum. */
  private static double weigh(List<Fact> steps, double[] ease) {
    Arrays.fill(ease, 0);
    double total = 0;
    for (Fact step : steps) {
      double own = Bits.isSingle(step.keep) ? 1 : 1.0 / Explainer.needed(step).size();
      if (own > ease[step.spot]) {
        total += own - ease[step.spot];
        ease[step.spot] = own;
      }
    }
    return total;
  }

  /** Returns the spot in whose share of the total ease a point falls. */
  private static int pick(double[] ease, double point) {
    int picked = -1;
    double left = point;
    for (int spot = 0; spot < ease.length && left >= 0; spot++) {
      if (ease[spot] > 0) {
        picked = spot;
        left -= ease[spot];
      }
    }
    return picked;
  }
}
