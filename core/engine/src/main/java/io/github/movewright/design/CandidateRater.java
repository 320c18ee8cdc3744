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
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The user's functions, and the trial of one candidate by them. Any thread may run a trial. */
record CandidateRater<G>(
    Function<? super Dice, ? extends G> draw,
    @Nullable BiFunction<? super G, ? super Dice, ? extends G> change,
    Function<? super G, ? extends Solver<?, ?>> solver,
    ToDoubleFunction<? super Level<G>> score,
    Limits limits,
    List<Wish<G>> wishes) {

  record Wish<G>(String name, Predicate<? super Level<G>> test) {}

  /** Says that a format refuses a picture, which is no fault. */
  static final class RefusedPicture extends RuntimeException {
    private static final long serialVersionUID = 1;

    RefusedPicture(IllegalArgumentException reason) {
      super(reason.getMessage(), reason);
    }
  }

  /**
   * What came of a candidate: its level if it has a solution, how many wishes it met before one
   * said no, and the cause if it was turned down.
   */
  record Outcome<G>(
      @Nullable ScoredLevel<G> candidate, int wishesMet, @Nullable String rejection) {}

  CandidateRater<G> withWish(String name, Predicate<? super Level<G>> test) {
    List<Wish<G>> more = new ArrayList<>(wishes);
    more.add(new Wish<>(name, test));
    return new CandidateRater<>(draw, change, solver, score, limits, List.copyOf(more));
  }

  CandidateRater<G> withChange(BiFunction<? super G, ? super Dice, ? extends G> other) {
    return new CandidateRater<>(draw, other, solver, score, limits, wishes);
  }

  CandidateRater<G> within(Limits others) {
    return new CandidateRater<>(draw, change, solver, score, others, wishes);
  }

  CandidateRater<G> withScore(ToDoubleFunction<? super Level<G>> other) {
    return new CandidateRater<>(draw, change, solver, other, limits, wishes);
  }

  Solver<?, ?> solverOf(G game) {
    Solver<?, ?> own = RuleException.call("solver", () -> game, () -> solver.apply(game));
    return own.within(limits);
  }

  /** Tries a change of the parent or, if there is none, a level drawn afresh. */
  Outcome<G> tryOne(
      @Nullable ScoredLevel<G> parent,
      long number,
      Dice dice,
      Function<Solver<?, ?>, Answer<Rating>> rating) {
    if (parent == null || change == null) {
      return rate(
          RuleException.call("draw", () -> "a new level", () -> draw.apply(dice)),
          number,
          0,
          rating);
    }
    G old = parent.level().game();
    G game = RuleException.call("change", () -> old, () -> change.apply(old, dice));
    return rate(game, parent.family(), parent.changes() + (game.equals(old) ? 0 : 1), rating);
  }

  private Outcome<G> rate(
      G game, long family, int changes, Function<Solver<?, ?>, Answer<Rating>> rate) {
    Solver<?, ?> own;
    try {
      own = solverOf(game);
    } catch (RuleException fault) {
      if (fault.getCause() instanceof RefusedPicture refused) {
        return new Outcome<>(null, 0, "the refusal \"" + refused.getMessage() + "\"");
      }
      throw fault;
    }
    Answer<Rating> rating = rate.apply(own);
    if (!rating.isFound()) {
      return new Outcome<>(
          null, 0, rating.isStopped() ? "the limit for each candidate" : "having no solution");
    }
    if (rating.orElseThrow().moves() == 0) {
      return new Outcome<>(null, 0, "being solved at the start");
    }
    Level<G> level = new Level<>(game, rating.orElseThrow());
    double points =
        RuleException.call("score", () -> game, () -> finite(score.applyAsDouble(level)));
    ScoredLevel<G> candidate = new ScoredLevel<>(level, points, family, changes);
    for (int met = 0; met < wishes.size(); met++) {
      Wish<G> wish = wishes.get(met);
      if (!RuleException.call(wish.name, () -> game, () -> wish.test.test(level))) {
        return new Outcome<>(candidate, met, "the wish \"" + wish.name + "\"");
      }
    }
    return new Outcome<>(candidate, wishes.size(), null);
  }

  private static double finite(double score) {
    if (!Double.isFinite(score)) {
      throw new IllegalArgumentException("a score is a finite number, but got " + score);
    }
    return score;
  }
}
