package example;

import io.github.movewright.design.Generator;
import io.github.movewright.design.Rating;
import io.github.movewright.search.Solver;
import java.util.Locale;

/**
 * A benchmark: the hardest level of {@link Ice} that climbing finds, against the hardest that
 * drawing finds with as much work. Work is counted in the states searched, so the figures are the
 * same on any machine.
 */
final class Climbing {
  private static final int SEEDS = 5;
  private static final int CANDIDATES = 5_000;

  private long states;

  public static void main(String[] args) {
    System.out.println("seed   climbing: bits  moves   states   drawing: bits  moves   states");
    for (long seed = 1; seed <= SEEDS; seed++) {
      Climbing climb = new Climbing();
      Rating climbed = hardest(climb.generator().withChange(IceLevels::change), CANDIDATES, seed);

      // Drawn levels are smaller, so as much work pays for more of them.
      Climbing sample = new Climbing();
      hardest(sample.generator(), CANDIDATES, seed);
      Climbing draw = new Climbing();
      Rating drawn = hardest(draw.generator(), CANDIDATES * climb.states / sample.states, seed);

      System.out.printf(
          Locale.ROOT,
          "%4d %16.1f %6d %8d %15.1f %6d %8d%n",
          seed,
          climbed.bits(),
          climbed.moves(),
          climb.states,
          drawn.bits(),
          drawn.moves(),
          draw.states);
    }
  }

  private static Rating hardest(Generator<Ice> generator, long candidates, long seed) {
    return generator.withEffort(Math.toIntExact(candidates)).hardest(seed).orElseThrow().rating();
  }

  private Generator<Ice> generator() {
    return Generator.of(IceLevels::draw, ice -> Solver.of(ice).withPruning(state -> count()));
  }

  /** The solver asks its pruning once about each new state. This one only counts them. */
  private boolean count() {
    states++;
    return false;
  }
}
