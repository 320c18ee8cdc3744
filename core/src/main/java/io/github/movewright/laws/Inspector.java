package io.github.movewright.laws;

import io.github.movewright.game.Game;
import io.github.movewright.laws.Check.Scope;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs checks along a play, or at one position, and returns the first failure. */
final class Inspector<S, M> {
  private final Game<S, M> game;
  private final List<Check<S, M>> checks;
  private final Trials<S, M> trials;
  private long positions;

  Inspector(Game<S, M> game, List<Check<S, M>> checks, Trials<S, M> trials) {
    this.game = game;
    this.checks = checks;
    this.trials = trials;
  }

  /** Returns an inspector for one law. Any check may find a law that has none of its own broken. */
  Inspector<S, M> of(Law law) {
    List<Check<S, M>> own = checksOf(law);
    return new Inspector<>(game, own.isEmpty() ? checks : own, trials);
  }

  Position<S, M> start() {
    return Position.startOf(game);
  }

  /** Returns how many positions this has looked at. */
  long positions() {
    return positions;
  }

  Optional<Failure<S, M>> alongChoices(Iterable<Integer> choices) {
    Iterator<Integer> rest = choices.iterator();
    return along(at -> rest.hasNext() ? Choices.actionOf(rest.next(), at) : Optional.empty());
  }

  /** Plays actions from another play, leaving out the moves that are no longer listed. */
  Optional<Failure<S, M>> alongActions(List<Action<M>> actions) {
    Iterator<Action<M>> rest = actions.iterator();
    return along(
        at -> {
          while (rest.hasNext() && !at.status().isOver()) {
            Action<M> action = rest.next();
            if (action.move() == null || at.moves().contains(action.move())) {
              return Optional.of(action);
            }
          }
          return Optional.empty();
        });
  }

  /** Runs the checks of some scopes with every move. */
  Optional<Failure<S, M>> at(Position<S, M> position, Scope... scopes) {
    // A broken game may change the state, and the report should show what it was.
    String before = Contents.text(position.state);
    return attempt(position, () -> run(trials.all(position), scopes))
        .map(failure -> new Failure<>(failure.breach(), position, before));
  }

  /** Tries only the moves that are not listed. */
  Optional<Failure<S, M>> withStrangers(Position<S, M> position) {
    List<Check<S, M>> own = checksOf(Law.UNLISTED_MOVES);
    return attempt(position, () -> own.forEach(check -> check.test().accept(trials.all(position))));
  }

  /** Checks only the step that led to a position. */
  Optional<Failure<S, M>> atStep(Position<S, M> position) {
    return attempt(position, () -> run(new Visit<>(position, List.of(), List.of()), Scope.STEP));
  }

  private List<Check<S, M>> checksOf(Law law) {
    return checks.stream().filter(check -> check.law().equals(law)).toList();
  }

  private Optional<Failure<S, M>> attempt(Position<S, M> position, Runnable checks) {
    try {
      checks.run();
      return Optional.empty();
    } catch (RuntimeException thrown) {
      return Optional.of(new Failure<>(Breach.of(thrown), position));
    }
  }

  private Optional<Failure<S, M>> along(Function<Position<S, M>, Optional<Action<M>>> chooser) {
    Position<S, M> position = start();
    try {
      for (var next = chooser.apply(position); next.isPresent(); next = chooser.apply(position)) {
        Action<M> action = next.orElseThrow();
        Action<M> step = action.move() == null ? Action.waiting(1) : action;
        run(trials.sample(position, action), Scope.STATE, Scope.STEP);
        position = position.after(step);
        for (int tick = 1; tick < action.ticks() && !position.status().isOver(); tick++) {
          run(trials.tick(position), Scope.STATE, Scope.STEP);
          position = position.after(step);
        }
      }
    } catch (RuntimeException thrown) {
      return Optional.of(new Failure<>(Breach.of(thrown), position));
    }
    Optional<Failure<S, M>> failure = at(position, Scope.values());
    return failure.isEmpty() && trials.scout() ? withStrangers(position) : failure;
  }

  private void run(Visit<S, M> visit, Scope... scopes) {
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
