package io.github.movewright.place.internal;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The four questions that a placer answers. Each call is a search of its own. */
public record PlacementSearch(PlacementProblem<?, ?> problem, Limits limits) {
  /** Finds a placement by the quickest means. */
  public Answer<Assignment> first() {
    return answer(PortfolioSearch::first);
  }

  /** Finds a placement that is spread at random. */
  public Answer<Assignment> random(long seed) {
    return answer(domains -> PortfolioSearch.random(domains, seed));
  }

  /** Counts the placements. */
  public Answer<BigInteger> count() {
    return answer(domains -> new Answer.Found<>(PlacementCounter.count(domains)));
  }

  /** Returns a source of every placement, each of which holds until the next is asked for. */
  public Supplier<Optional<Assignment>> each() {
    Domains domains = new Domains(problem, new PlacementMeter(limits));
    if (domains.obstacle().isPresent()) {
      return Optional::empty;
    }
    OptionIndex options = new OptionIndex(domains);
    Backtracker search =
        Backtracker.listing(
            options, new FrontierOrder(options, null), new SubproblemCache(options));
    return () -> {
      search.advance(Long.MAX_VALUE);
      return search.isOver() ? Optional.empty() : Optional.of(search.assignment());
    };
  }

  private <T> Answer<T> answer(Function<Domains, Answer<T>> search) {
    PlacementMeter meter = new PlacementMeter(limits);
    return meter.run(() -> search.apply(new Domains(problem, meter)));
  }
}
