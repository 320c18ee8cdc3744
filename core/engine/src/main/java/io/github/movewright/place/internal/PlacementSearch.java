package io.github.movewright.place.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The four questions that a placer answers. Each call is a search of its own. */
public record PlacementSearch(
    PlacementProblem<?, ?> problem, List<WholeRule> wholeRules, Limits limits) {
  // What a placement holds besides an int for each item, at most.
  private static final long BYTES_A_KIND = 64;

  /** Finds a placement by the quickest means. */
  public Answer<Assignment> first() {
    return answer(domains -> find(domains, 0, false));
  }

  /** Finds a placement that is spread at random. */
  public Answer<Assignment> random(long seed) {
    return answer(domains -> find(domains, seed, true));
  }

  /** Counts the placements. */
  public Answer<BigInteger> count() {
    return answer(
        domains ->
            new Answer.Found<>(
                wholeRules.isEmpty() ? PlacementCounter.count(domains) : countOneByOne(domains)));
  }

  /** Returns a source of every placement, each of which holds until the next is asked for. */
  public Supplier<Optional<Assignment>> each() {
    PlacementMeter meter = new PlacementMeter(limits);
    Supplier<Optional<Assignment>> source =
        meter.run(() -> new Answer.Found<>(list(new Domains(problem, meter)))).orElseThrow();
    long bytes = Arrays.stream(problem.counts).mapToLong(count -> BYTES_A_KIND + 4L * count).sum();
    return () -> {
      Optional<Assignment> next = meter.runLazily(source, bytes);
      if (next.isEmpty()) {
        meter.requireSameAnswers(true);
      }
      return next;
    };
  }

  private Answer<Assignment> find(Domains domains, long seed, boolean atRandom) {
    Dice dice = Chance.seeded(seed).dice();
    Answer<Assignment> answer = PortfolioSearch.find(domains, dice, atRandom);
    if (answer.isImpossible()) {
      return OneWayRules.blame(problem)
          .<Answer<Assignment>>map(Answer.Impossible::new)
          .orElse(answer);
    }
    return wholeRules.isEmpty()
        ? answer
        : answer.flatMap(
            start -> new GenerateAndTest(domains, filter(domains), dice, start).find());
  }

  private BigInteger countOneByOne(Domains domains) {
    Supplier<Optional<Assignment>> source = list(domains);
    long count = 0;
    while (source.get().isPresent()) {
      count++;
    }
    return BigInteger.valueOf(count);
  }

  private Supplier<Optional<Assignment>> list(Domains domains) {
    if (domains.obstacle().isPresent()) {
      return Optional::empty;
    }
    OptionIndex options = new OptionIndex(domains);
    Backtracker search =
        Backtracker.listing(
            options, new FrontierOrder(options, null), new SubproblemCache(options));
    WholeRuleFilter filter = filter(domains);
    return () -> {
      do {
        search.advance(Long.MAX_VALUE);
      } while (!search.isOver() && !filter.accepts(search.assignment()));
      return search.isOver() ? Optional.empty() : Optional.of(search.assignment());
    };
  }

  private WholeRuleFilter filter(Domains domains) {
    return new WholeRuleFilter(wholeRules, domains.meter);
  }

  private <T> Answer<T> answer(Function<Domains, Answer<T>> search) {
    PlacementMeter meter = new PlacementMeter(limits);
    Answer<T> answer = meter.run(() -> search.apply(new Domains(problem, meter)));
    if (!answer.isStopped()) {
      // A count is a proof too, that there are no more.
      meter.requireSameAnswers(!(answer.isFound() && answer.orElseThrow() instanceof Assignment));
    }
    return answer;
  }
}
