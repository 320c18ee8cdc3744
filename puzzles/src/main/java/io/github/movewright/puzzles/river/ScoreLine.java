package io.github.movewright.puzzles.river;

import io.github.movewright.game.CostedGame;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Screen;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The crossings or cost so far, beside the best possible. */
final class ScoreLine<T> {
  // The first screen waits for this search, so a large river does without the figure.
  private static final Limits BRIEFLY =
      Limits.states(100_000).and(Limits.time(Duration.ofSeconds(2)));

  private final River<T> river;
  private volatile @Nullable String par;

  ScoreLine(River<T> river) {
    this.river = river;
  }

  /** Returns the cheapest way from a state if crossings have costs, and else the shortest. */
  static <T> Answer<Solution<Banks<T>, Crossing<T>>> best(
      River<T> river, Banks<T> from, Limits limits) {
    Solver<Banks<T>, Crossing<T>> solver = Solver.of(river).from(from).within(limits);
    return river instanceof CostedGame ? solver.cheapest() : solver.shortest();
  }

  Screen addTo(Screen screen, List<HandPlay.Crossed<T>> crossings) {
    Screen scored = screen.withScore("Crossings", crossings.size());
    if (river instanceof CostedGame<Banks<T>, Crossing<T>> costed) {
      long cost = 0;
      for (HandPlay.Crossed<T> crossed : crossings) {
        // What a crossing with a destination costs does not depend on the state.
        cost += costed.cost(river.start(), Crossing.of(crossed.crew()).to(crossed.to()));
      }
      scored = screen.withScore(RiverTiles.capitalised(river.measure().unit()), cost);
    }
    return par().isEmpty() ? scored : scored.withScore("Par", par());
  }

  private String par() {
    String known = par;
    if (known == null) {
      Answer<Long> answer = best(river, river.start(), BRIEFLY).map(Solution::cost);
      known =
          answer.found().map(Object::toString).orElse(answer.isImpossible() ? "no solution" : "");
      par = known;
    }
    return known;
  }
}
