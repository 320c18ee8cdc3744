package io.github.movewright.laws.internal;

import io.github.movewright.game.Game;
import io.github.movewright.laws.internal.Check.Scope;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs checks along a play, or at one position, and returns the first failure. */
final class PlayChecker<S, M> {
  private final Game<S, M> game;
  private final List<Check<S, M>> checks;
  private final MoveSampler<S, M> sampler;
  private long positions;
  private @Nullable Position<S, M> lastEnd;

  PlayChecker(Game<S, M> game, List<Check<S, M>> checks, MoveSampler<S, M> sampler) {
    this.game = game;
    this.checks = checks;
    this.sampler = sampler;
  }

  /** Returns a checker for one law. Any check may find a law that has none of its own broken. */
  PlayChecker<S, M> of(Law law) {
    List<Check<S, M>> own = checksOf(law);
    return new PlayChecker<>(game, own.isEmpty() ? checks : own, sampler);
  }

  Position<S, M> start() {
    return Position.startOf(game);
  }

  /** Returns how many positions this has looked at. */
  long positions() {
    return positions;
  }

  Optional<Counterexample<S, M>> alongChoices(Iterable<Integer> choices) {
    Iterator<Integer> rest = choices.iterator();
    return along(
        start(),
        at -> rest.hasNext() ? ChoiceSequence.actionOf(rest.next(), at) : Optional.empty());
  }

  /** Checks a play, and then goes on from its end as {@link RandomEnding} does. */
  Optional<Counterexample<S, M>> alongChoicesAndOn(List<Integer> choices) {
    return alongChoices(choices)
        .or(
            () -> {
              Position<S, M> end = Objects.requireNonNull(lastEnd);
              return end.status().isOver()
                  ? Optional.empty()
                  : along(end, new RandomEnding<>(end, choices.hashCode()));
            });
  }

  /** Plays actions from another play, leaving out the moves that are no longer listed. */
  Optional<Counterexample<S, M>> alongActions(List<MoveOrWait<M>> actions) {
    Iterator<MoveOrWait<M>> rest = actions.iterator();
    return along(
        start(),
        at -> {
          while (rest.hasNext() && !at.status().isOver()) {
            MoveOrWait<M> action = rest.next();
            if (action.move() == null || at.moves().contains(action.move())) {
              return Optional.of(action);
            }
          }
          return Optional.empty();
        });
  }

  /** Runs the checks of some scopes with every move. */
  Optional<Counterexample<S, M>> at(Position<S, M> position, Scope... scopes) {
    return at(position, sampler::all, scopes);
  }

  /** Runs the checks of some scopes in one of many states, with every listed move. */
  Optional<Counterexample<S, M>> atOneOfMany(Position<S, M> position, Scope... scopes) {
    return at(position, sampler::amongMany, scopes);
  }

  private Optional<Counterexample<S, M>> at(
      Position<S, M> position, Function<Position<S, M>, Visit<S, M>> trials, Scope... scopes) {
    // A broken game may change the state, and the report should show what it was.
    String before = Likeness.text(position.state);
    return attempt(position, () -> run(trials.apply(position), scopes))
        .map(failure -> new Counterexample<>(failure.violation(), position, before));
  }

  /** Tries only the moves that are not listed. */
  Optional<Counterexample<S, M>> withForeignMoves(
      Position<S, M> position, Function<Position<S, M>, Visit<S, M>> trials) {
    List<Check<S, M>> own = checksOf(Law.UNLISTED_MOVES);
    return attempt(
        position, () -> own.forEach(check -> check.test().accept(trials.apply(position))));
  }

  /** Checks only the step that led to a position. */
  Optional<Counterexample<S, M>> atStep(Position<S, M> position) {
    return attempt(position, () -> run(new Visit<>(position, List.of(), List.of()), Scope.STEP));
  }

  private List<Check<S, M>> checksOf(Law law) {
    return checks.stream().filter(check -> check.law().equals(law)).toList();
  }

  private Optional<Counterexample<S, M>> attempt(Position<S, M> position, Runnable checks) {
    try {
      checks.run();
      return Optional.empty();
    } catch (RuntimeException thrown) {
      return Optional.of(new Counterexample<>(Violation.of(thrown), position));
    }
  }

  private Optional<Counterexample<S, M>> along(
      Position<S, M> from, Function<Position<S, M>, Optional<MoveOrWait<M>>> chooser) {
    Position<S, M> position = from;
    try {
      for (var next = chooser.apply(position); next.isPresent(); next = chooser.apply(position)) {
        MoveOrWait<M> action = next.orElseThrow();
        MoveOrWait<M> step = action.move() == null ? MoveOrWait.waiting(1) : action;
        run(sampler.sample(position, action), Scope.STATE, Scope.STEP);
        position = position.after(step);
        for (int tick = 1; tick < action.ticks() && !position.status().isOver(); tick++) {
          run(sampler.tick(position), Scope.STATE, Scope.STEP);
          position = position.after(step);
        }
      }
    } catch (RuntimeException thrown) {
      return Optional.of(new Counterexample<>(Violation.of(thrown), position));
    }
    lastEnd = position;
    Optional<Counterexample<S, M>> failure = at(position, Scope.values());
    return failure.isEmpty() && sampler.gatherMoves()
        ? withForeignMoves(position, sampler::all)
        : failure;
  }

  private void run(Visit<S, M> visit, Scope... scopes) {
    if (Thread.currentThread().isInterrupted()) {
      // This ends the play as a failure would, and the runner then sees that it is none.
      throw new CancellationException();
    }
    positions++;
    for (Scope scope : scopes) {
      for (Check<S, M> check : checks) {
        if (check.scope() == scope) {
          check.test().accept(visit);
        }
      }
    }
  }
}
