package io.github.movewright.place.internal;

import io.github.movewright.game.Dice;
import io.github.movewright.search.Answer;
import java.util.function.BooleanSupplier;

/**
 * Looks for a placement that the whole rules accept, which say nothing about a partial one. Random
 * placements differ in every item, so they soon find one if a fair share will do. Listing them all
 * finds a rare one, or proves that there is none. The two take turns.
 */
final class GenerateAndTest {
  private static final int FIRST_TURN = 1_000;

  private final Domains domains;
  private final WholeRuleFilter filter;
  private final Dice dice;
  private final GreedyPlacer greedy;
  private Assignment latest;

  /** Starts from a placement that keeps all the other rules. */
  GenerateAndTest(Domains domains, WholeRuleFilter filter, Dice dice, Assignment start) {
    this.domains = domains;
    this.filter = filter;
    this.dice = dice;
    greedy = new GreedyPlacer(domains, dice);
    latest = start;
  }

  Answer<Assignment> find() {
    // Backtracking is costly to set up, so drawing gets as much effort first.
    if (filter.accepts(latest) || within(FIRST_TURN + domains.options(), this::draw)) {
      return new Answer.Found<>(latest);
    }
    OptionIndex options = new OptionIndex(domains);
    SubproblemCache deadEnds = new SubproblemCache(options);
    Backtracker restarted = Backtracker.listing(options, new SmallestDomainOrder(dice), deadEnds);
    Backtracker complete = Backtracker.listing(options, new FrontierOrder(options, dice), deadEnds);
    for (long states = FIRST_TURN; ; states += states / 4) {
      if (within(2 * states, () -> list(complete))) {
        return complete.isOver()
            ? new Answer.Impossible<>(filter.whyImpossible())
            : new Answer.Found<>(complete.assignment());
      }
      restarted.restart();
      if (within(states, () -> descend(restarted))) {
        return new Answer.Found<>(restarted.assignment());
      }
      if (within(states, this::draw)) {
        return new Answer.Found<>(latest);
      }
    }
  }

  /** Repeats a step until it succeeds, or returns false after so many states. */
  private boolean within(long states, BooleanSupplier step) {
    for (long end = domains.meter.states() + states; domains.meter.states() < end; ) {
      if (step.getAsBoolean()) {
        return true;
      }
    }
    return false;
  }

  // A failed scattering spoils the greedy placer's own assignment, so the last good one is a copy.
  private boolean draw() {
    latest = (greedy.scatter() ? greedy.assignment() : greedy.randomWalk(latest)).copy();
    return filter.accepts(latest);
  }

  /** Draws by backtracking, for problems so tight that no single item can move. */
  private boolean descend(Backtracker restarted) {
    if (!restarted.advance(1)) {
      return false;
    }
    boolean accepted = filter.accepts(restarted.assignment());
    if (!accepted) {
      restarted.restart();
    }
    return accepted;
  }

  private boolean list(Backtracker complete) {
    return complete.advance(1) && (complete.isOver() || filter.accepts(complete.assignment()));
  }
}
