package io.github.movewright.place;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.search.Answer;
import java.util.Optional;

/**
 * Looks for one placement. No one method suits every problem, so it starts with the cheapest and
 * then lets two take turns: {@link Dive}s, restarted before a bad early choice can cost much, and
 * one {@link Sweep}, which is never restarted and so settles the matter in the end.
 */
final class Finder {
  private static final int GREEDY_ATTEMPTS = 16;
  private static final int GREEDY_STATES = 20_000;
  private static final int STATES_BEFORE_PACKING = 1_000_000;
  private static final int QUESTIONS_OF_A_SLOW_DIVE = 1 << 22;

  private final Domains domains;
  private final Dice dice;
  private final boolean atRandom;
  private final Greedy greedy;

  private Finder(Domains domains, Dice dice, boolean atRandom) {
    this.domains = domains;
    this.dice = dice;
    this.atRandom = atRandom;
    this.greedy = new Greedy(domains, dice);
  }

  static Answer<Layout> first(Domains domains) {
    return find(domains, 0, false);
  }

  static Answer<Layout> random(Domains domains, long seed) {
    return find(domains, seed, true);
  }

  private static Answer<Layout> find(Domains domains, long seed, boolean atRandom) {
    Optional<String> obstacle = domains.obstacle();
    return obstacle.isPresent()
        ? new Answer.Impossible<>(obstacle.get())
        : new Finder(domains, Chance.seeded(seed).dice(), atRandom).find();
  }

  private Answer<Layout> find() {
    if (isEasy()) {
      return new Answer.Found<>(greedy.layout());
    }
    Optional<Twins> twins = Twins.among(domains);
    if (twins.isEmpty()) {
      return backtrack();
    }
    Domains merged = twins.get().merged;
    return merged.obstacle().isPresent()
        ? impossible()
        : new Finder(merged, dice, atRandom).find().map(found -> twins.get().sortOut(found, dice));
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
  private Answer<Layout> backtrack() {
    boolean large = (long) domains.items() * domains.usableSpots() > QUESTIONS_OF_A_SLOW_DIVE;
    if (atRandom && large && greedy.pack()) {
      return spread(greedy.layout());
    }
    Options options = new Options(domains);
    Memo deadEnds = new Memo(options);
    Walk dive = Walk.listing(options, new Dive(dice), deadEnds);
    Walk sweep = Walk.listing(options, new Sweep(options, atRandom ? dice : null), deadEnds);
    long timeToPack = domains.meter.states() + STATES_BEFORE_PACKING;
    for (long steps = 64 + 4L * domains.items(); ; steps += steps / 4) {
      dive.restart();
      if (dive.advance(steps)) {
        return dive.isOver() ? impossible() : new Answer.Found<>(dive.layout());
      }
      if (atRandom && domains.meter.states() > timeToPack && greedy.pack()) {
        return spread(greedy.layout());
      }
      if (sweep.advance(2 * steps)) {
        return sweep.isOver() ? impossible() : spread(sweep.layout());
      }
    }
  }

  private Answer<Layout> spread(Layout layout) {
    return new Answer.Found<>(atRandom ? greedy.stir(layout) : layout);
  }

  private static Answer<Layout> impossible() {
    return new Answer.Impossible<>("no placement keeps every rule");
  }
}
