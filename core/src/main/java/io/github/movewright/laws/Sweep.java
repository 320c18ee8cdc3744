package io.github.movewright.laws;

import io.github.movewright.laws.Check.Scope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Inspects states breadth first, so that the first failure has no shorter one. */
final class Sweep<S, M> {
  private final Inspector<S, M> inspector;
  private final Scope[] scopes;
  private final List<Position<S, M>> reached = new ArrayList<>();
  private final Set<S> seen = new HashSet<>();

  /** Makes a sweep that checks these scopes in each new state, and the step to any other. */
  Sweep(Inspector<S, M> inspector, Scope... scopes) {
    this.inspector = inspector;
    this.scopes = scopes.clone();
  }

  /** Returns one position for each state, nearest first. */
  List<Position<S, M>> reached() {
    return reached;
  }

  boolean hasSeen(S state) {
    return seen.contains(state);
  }

  /** Goes on until a failure, the last state, or a position that it may not visit. */
  Optional<Failure<S, M>> run(Predicate<Position<S, M>> mayVisit) {
    Position<S, M> start = inspector.start();
    Optional<Failure<S, M>> failure = mayVisit.test(start) ? visit(start) : Optional.empty();
    for (int index = 0; index < reached.size() && failure.isEmpty(); index++) {
      Position<S, M> from = reached.get(index);
      List<Position<S, M>> successors;
      try {
        successors = actionsAt(from).stream().map(from::after).toList();
      } catch (RuntimeException thrown) {
        return Optional.of(new Failure<>(Breach.of(thrown), from));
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

  private Optional<Failure<S, M>> visit(Position<S, M> position) {
    if (!seen.add(position.state)) {
      return inspector.atStep(position);
    }
    reached.add(position);
    return inspector.at(position, scopes);
  }

  private List<Action<M>> actionsAt(Position<S, M> position) {
    List<Action<M>> actions = new ArrayList<>();
    if (!position.status().isOver()) {
      position.moves().forEach(move -> actions.add(Action.of(move)));
      if (position.hasTicks()) {
        actions.add(Action.waiting(1));
      }
    }
    return actions;
  }
}
