package io.github.movewright.laws.internal;

import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.laws.internal.Check.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Inspects states breadth first, so that the first failure has no shorter one. */
final class StateEnumeration<S, M> {
  private final PlayChecker<S, M> checker;
  private final Scope[] scopes;
  private final List<Position<S, M>> reached = new ArrayList<>();
  private final ValueMap<S, Boolean> seen = new ValueMap<>();

  /** Makes an enumeration that checks these scopes in each new state, and the step to any other. */
  StateEnumeration(PlayChecker<S, M> checker, Scope... scopes) {
    this.checker = checker;
    this.scopes = scopes.clone();
  }

  /** Returns one position for each state, nearest first. */
  List<Position<S, M>> reached() {
    return reached;
  }

  boolean hasSeen(S state) {
    return seen.containsKey(state);
  }

  /** Goes on until a failure, the last state, or a position that it may not visit. */
  Optional<Counterexample<S, M>> run(Predicate<Position<S, M>> mayVisit) {
    Position<S, M> start = checker.start();
    Optional<Counterexample<S, M>> failure = mayVisit.test(start) ? visit(start) : Optional.empty();
    for (int index = 0; index < reached.size() && failure.isEmpty(); index++) {
      Position<S, M> from = reached.get(index);
      List<Position<S, M>> successors;
      try {
        successors = actionsAt(from).stream().map(from::after).toList();
      } catch (RuntimeException thrown) {
        return Optional.of(new Counterexample<>(Violation.of(thrown), from));
      }
      for (Position<S, M> next : successors) {
        if (!mayVisit.test(next)) {
          return Optional.empty();
        }
        failure = visit(next);
        if (failure.isPresent()) {
          break;
        }
      }
    }
    return failure;
  }

  private Optional<Counterexample<S, M>> visit(Position<S, M> position) {
    if (seen.put(position.state, true) != null) {
      return checker.atStep(position);
    }
    reached.add(position);
    return checker.atOneOfMany(position, scopes);
  }

  private List<MoveOrWait<M>> actionsAt(Position<S, M> position) {
    List<MoveOrWait<M>> actions = new ArrayList<>();
    if (!position.status().isOver()) {
      position.moves().forEach(move -> actions.add(MoveOrWait.of(move)));
      if (position.hasTicks()) {
        actions.add(MoveOrWait.waiting(1));
      }
    }
    return actions;
  }
}
