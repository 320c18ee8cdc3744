package io.github.movewright.laws.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.laws.internal.Check.Scope;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Progress;
import io.github.movewright.search.SearchStoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One run of the laws: it looks for a failure, shrinks it and throws it. For one thread. */
public final class LawRunner<S, M> {
  private static final int PLAYS_OF_AN_ENUMERATION = 64;

  private final Game<S, M> game;
  private final Budget clock = Limits.none().start();
  private final MoveSampler<S, M> sampler;
  private final PlayChecker<S, M> checker;
  private boolean hasCheckedHiding;

  LawRunner(Game<S, M> game, List<Check<S, M>> checks, List<M> candidates) {
    this.game = game;
    this.sampler = new MoveSampler<>(game, candidates);
    this.checker = new PlayChecker<>(game, checks, sampler);
  }

  /** Prepares the built-in checks and those added, or throws if the game cannot even start. */
  public static <S, M> LawRunner<S, M> of(
      Game<S, M> game, List<Check<S, M>> added, List<M> candidates) {
    List<Check<S, M>> checks;
    try {
      Position.startOf(game);
      checks = new ArrayList<>(BuiltInLaws.of(game));
    } catch (RuntimeException thrown) {
      throw Counterexample.report(Violation.of(thrown), "", "check(List.of())");
    }
    checks.addAll(added);
    return new LawRunner<>(game, checks, candidates);
  }

  /** Checks the play that these integers stand for. */
  public void check(Iterable<Integer> choices) {
    throwIfPresent(checker.alongChoices(choices));
    checkHiding();
  }

  /** Checks the play that these integers stand for, and one random way on from there. */
  public void checkAndPlayOn(List<Integer> choices) {
    throwIfPresent(checker.alongChoicesAndOn(choices));
    checkHiding();
  }

  /** Checks all that play can reach, and returns the number of states. */
  public long checkEveryState(Budget budget) {
    StateEnumeration<S, M> enumeration = new StateEnumeration<>(checker, Scope.STATE, Scope.STEP);
    throwIfPresent(
        enumeration.run(
            position -> {
              if (enumeration.hasSeen(position.state)
                  || (budget.descendTo(position.depth) && budget.spend())) {
                return true;
              }
              throw new SearchStoppedException(budget.stopped());
            }));
    // Replaying the way to every state would take quadratic time. The furthest is among these.
    List<Position<S, M>> all = enumeration.reached();
    for (Position<S, M> end : MoveSampler.spread(all, PLAYS_OF_AN_ENUMERATION, all.size() - 1)) {
      throwIfPresent(checker.at(end, Scope.PLAY));
    }
    sampler.gatherMoves();
    all.forEach(position -> throwIfPresent(checker.withForeignMoves(position, sampler::amongMany)));
    checkHiding();
    return all.size();
  }

  // This law is about the game as a whole, so no moves lead to its fault.
  private void checkHiding() {
    if (game instanceof HiddenGame<S, M> hidden && !hasCheckedHiding) {
      hasCheckedHiding = true;
      try {
        HiddenChecks.hidesSomething(hidden);
      } catch (Violation violation) {
        throw Counterexample.report(violation, "", "check(List.of())");
      }
    }
  }

  // An interruption also stops the loading of a match and the like, which is no fault of the game.
  private void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      Progress progress = new Progress(checker.positions(), 0, clock.progress().elapsed(), "");
      throw new SearchStoppedException(new Answer.Stopped<>(Limit.INTERRUPTED, progress));
    }
  }

  private void throwIfPresent(Optional<Counterexample<S, M>> failure) {
    stopIfInterrupted();
    if (failure.isPresent()) {
      if (failure.orElseThrow().violation().law.equals(Law.UNLISTED_MOVES)) {
        // More moves to try may show the fault nearer to the start.
        sampler.gatherMoves();
      }
      Counterexample<S, M> shortest = new Shrinker<>(failure.orElseThrow(), checker).shrink();
      Optional<Counterexample<S, M>> again = checker.alongChoices(shortest.choices());
      stopIfInterrupted();
      throw again.filter(shortest::isLike).orElse(shortest).report(again.isPresent());
    }
  }
}
