package io.github.movewright.design;

import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The user's functions, and the trial of one candidate by them. Any thread may run a trial. */
record CandidateRater<G>(
    Function<? super Dice, ? extends G> draw,
    @Nullable BiFunction<? super G, ? super Dice, ? extends G> change,
    Function<? super G, ? extends Solver<?, ?>> solver,
    Limits limits,
    List<Wish<G>> wishes) {

  record Wish<G>(String name, Predicate<? super Level<G>> test) {}

  /**
   * What came of a candidate: its level if it has a solution, how many wishes it met before one
   * said no, and the cause if it was turned down.
   */
  record Outcome<G>(@Nullable Level<G> level, int wishesMet, @Nullable String rejection) {}

  CandidateRater<G> withWish(String name, Predicate<? super Level<G>> test) {
    List<Wish<G>> more = new ArrayList<>(wishes);
    more.add(new Wish<>(name, test));
    return new CandidateRater<>(draw, change, solver, limits, List.copyOf(more));
  }

  CandidateRater<G> withChange(BiFunction<? super G, ? super Dice, ? extends G> other) {
    return new CandidateRater<>(draw, other, solver, limits, wishes);
  }

  CandidateRater<G> within(Limits others) {
    return new CandidateRater<>(draw, change, solver, others, wishes);
  }

  /** Tries a change of the parent or, if there is none, a level drawn afresh. */
  Outcome<G> tryOne(@Nullable G parent, Dice dice) {
    G game =
        parent == null || change == null
            ? RuleException.call("draw", () -> "a new level", () -> draw.apply(dice))
            : RuleException.call("change", () -> parent, () -> change.apply(parent, dice));
    Solver<?, ?> own = RuleException.call("solver", () -> game, () -> solver.apply(game));
    Answer<Rating> rating = Rating.of(own.within(limits));
    if (!rating.isFound()) {
      return new Outcome<>(
          null, 0, rating.isStopped() ? "the limit for each candidate" : "having no solution");
    }
    if (rating.orElseThrow().moves() == 0) {
      return new Outcome<>(null, 0, "being solved at the start");
    }
    Level<G> level = new Level<>(game, rating.orElseThrow());
    for (int met = 0; met < wishes.size(); met++) {
      Wish<G> wish = wishes.get(met);
      if (!RuleException.call(wish.name, () -> game, () -> wish.test.test(level))) {
        return new Outcome<>(level, met, "the wish \"" + wish.name + "\"");
      }
    }
    return new Outcome<>(level, wishes.size(), null);
  }
}
