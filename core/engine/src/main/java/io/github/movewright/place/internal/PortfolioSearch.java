package io.github.movewright.place.internal;

import io.github.movewright.game.Dice;
import io.github.movewright.search.Answer;
import java.util.Optional;

/**
 * Looks for one placement. No one method suits every problem, so it starts with the {@link
 * GreedyPlacer} and then lets two backtrackers take turns. One, in {@link SmallestDomainOrder}, is
 * restarted before a bad early choice can cost much. The other, in {@link FrontierOrder}, is never
 * restarted and so settles the matter in the end.
 */
final class PortfolioSearch {
  private static final int GREEDY_ATTEMPTS = 16;
  private static final int GREEDY_STATES = 20_000;
  private static final int STATES_BEFORE_PACKING = 1_000_000;
  private static final int QUESTIONS_OF_A_SLOW_DESCENT = 1 << 22;

  private final Domains domains;
  private final Dice dice;
  private final boolean atRandom;
  private final GreedyPlacer greedy;

  private PortfolioSearch(Domains domains, Dice dice, boolean atRandom) {
    this.domains = domains;
    this.dice = dice;
    this.atRandom = atRandom;
    this.greedy = new GreedyPlacer(domains, dice);
  }

  static Answer<Assignment> find(Domains domains, Dice dice, boolean atRandom) {
    Optional<String> obstacle = domains.obstacle();
    return obstacle.isPresent()
        ? new Answer.Impossible<>(obstacle.get())
        : new PortfolioSearch(domains, dice, atRandom).find();
  }

  private Answer<Assignment> find() {
    if (isEasy()) {
      return new Answer.Found<>(greedy.assignment());
    }
    Optional<InterchangeableItems> alike = InterchangeableItems.among(domains);
    if (alike.isEmpty()) {
      return backtrack();
    }
    Domains merged = alike.get().merged;
    return merged.obstacle().isPresent()
        ? impossible()
        : new PortfolioSearch(merged, dice, atRandom)
            .find()
            .map(found -> alike.get().sortOut(found, dice));
  }

  private boolean isEasy() {
    long enough = domains.meter.states() + GREEDY_STATES;
    for (int attempt = 0; attempt < GREEDY_ATTEMPTS && domains.meter.states() < enough; attempt++) {
      if ((!atRandom && greedy.pack()) || greedy.scatter()) {
        return true;
      }
    }
    return false;
  }

  // Packing leaves the least to chance, so a random search turns to it only when backtracking is
  // bound to be slow, or has proved so.
  private Answer<Assignment> backtrack() {
    boolean large = (long) domains.items() * domains.usableSpots() > QUESTIONS_OF_A_SLOW_DESCENT;
    if (atRandom && large && greedy.pack()) {
      return spread(greedy.assignment());
    }
    OptionIndex options = new OptionIndex(domains);
    SubproblemCache deadEnds = new SubproblemCache(options);
    Backtracker restarted = Backtracker.listing(options, new SmallestDomainOrder(dice), deadEnds);
    Backtracker complete =
        Backtracker.listing(options, new FrontierOrder(options, atRandom ? dice : null), deadEnds);
    long timeToPack = domains.meter.states() + STATES_BEFORE_PACKING;
    for (long steps = 64 + 4L * domains.items(); ; steps += steps / 4) {
      restarted.restart();
      if (restarted.advance(steps)) {
        return restarted.isOver() ? impossible() : new Answer.Found<>(restarted.assignment());
      }
      if (atRandom && domains.meter.states() > timeToPack && greedy.pack()) {
        return spread(greedy.assignment());
      }
      if (complete.advance(2 * steps)) {
        return complete.isOver() ? impossible() : spread(complete.assignment());
      }
    }
  }

  private Answer<Assignment> spread(Assignment assignment) {
    return new Answer.Found<>(atRandom ? greedy.randomWalk(assignment) : assignment);
  }

  private static Answer<Assignment> impossible() {
    return new Answer.Impossible<>("no placement keeps every rule");
  }
}
