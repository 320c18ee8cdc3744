package io.github.movewright.puzzles.river;

import io.github.movewright.game.CostedGame;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Scene;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The crossings or cost so far, beside the best possible. */
final class ScoreLine<T> {
  // The first screen waits for this search, so a large river does without the figure.
  private static final Limits BRIEFLY =
      Limits.states(100_000).and(Limits.time(Duration.ofSeconds(2)));

  private final River<T> river;
  private volatile @Nullable String best;

  ScoreLine(River<T> river) {
    this.river = river;
  }

  @SuppressWarnings("unchecked") // a river's events are of its own cast
  static <T> List<HandPlay.Crossed<T>> crossings(Scene<Mooring<T>> scene) {
    return scene.latest(Integer.MAX_VALUE, HandPlay.Crossed.class, any -> true).stream()
        .map(event -> (HandPlay.Crossed<T>) event)
        .toList();
  }

  String line(Scene<Mooring<T>> scene) {
    List<HandPlay.Crossed<T>> crossings = crossings(scene);
    String soFar = "Crossings: " + crossings.size();
    if (river instanceof CostedGame<Banks<T>, Crossing<T>> costed) {
      long cost = 0;
      Banks<T> state = river.start();
      for (HandPlay.Crossed<T> crossed : crossings) {
        Crossing<T> move = Crossing.of(crossed.crew()).to(crossed.to());
        cost += costed.cost(state, move);
        state = river.play(state, move).orElseThrow();
      }
      soFar += ", cost: " + cost;
    }
    return soFar + best();
  }

  private String best() {
    String known = best;
    if (known == null) {
      Solver<Banks<T>, Crossing<T>> solver = Solver.of(river).within(BRIEFLY);
      boolean costed = river instanceof CostedGame;
      Answer<Long> answer = (costed ? solver.cheapest() : solver.shortest()).map(Solution::cost);
      known =
          answer
              .found()
              .map(cost -> (costed ? " (least" : " (fewest") + " possible: " + cost + ")")
              .orElse(answer.isImpossible() ? " (there is no solution)" : "");
      best = known;
    }
    return known;
  }
}
