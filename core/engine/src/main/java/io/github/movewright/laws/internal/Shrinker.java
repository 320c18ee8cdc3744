package io.github.movewright.laws.internal;

import io.github.movewright.laws.internal.Check.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for a shorter play that breaks the same law. It cuts moves rather than integers, whose
 * meaning would shift with every cut. Its effort is bounded in positions, not in time, so the same
 * failure always shrinks to the same case.
 */
final class Shrinker<S, M> {
  private static final int MOST_REPLAYED_POSITIONS = 100_000;
  private static final int MOST_ENUMERATION_EFFORT = 100_000;
  private static final int LONGEST_SLIDING_CUT = 4;

  private final Law law;
  private final PlayChecker<S, M> checker;
  private Counterexample<S, M> best;
  private List<MoveOrWait<M>> actions;
  private long enumerationEffort;

  Shrinker(Counterexample<S, M> failure, PlayChecker<S, M> checker) {
    this.law = failure.violation().law;
    this.checker = checker.of(law);
    this.best = failure;
    this.actions = failure.actions();
  }

  Counterexample<S, M> shrink() {
    if (tryAllShortPlays()) {
      return best;
    }
    cutLoops();
    Counterexample<S, M> before;
    do {
      before = best;
      for (int size = actions.size() / 2; size > LONGEST_SLIDING_CUT; size /= 2) {
        cutRuns(size, size);
      }
      for (int size = LONGEST_SLIDING_CUT; size >= 1; size--) {
        cutRuns(size, 1);
      }
      shortenWaits();
    } while (best.position().depth < before.position().depth);
    return best;
  }

  // Near the start every play can be tried, and then the first to fail is the shortest of all.
  private boolean tryAllShortPlays() {
    return keep(
        new StateEnumeration<>(checker, Scope.values())
            .run(
                position -> {
                  enumerationEffort += 4 + position.depth;
                  if (position.arrival != null) {
                    enumerationEffort += position.arrival.from().moves().size();
                  }
                  return position.depth < best.position().depth
                      && enumerationEffort < MOST_ENUMERATION_EFFORT;
                }));
  }

  private void cutLoops() {
    List<Position<S, M>> trail = best.position().trail();
    Map<S, Integer> lastVisit = new HashMap<>();
    trail.forEach(position -> lastVisit.put(position.state, position.depth));
    List<MoveOrWait<M>> direct = new ArrayList<>();
    for (int depth = 0; depth < trail.size(); depth++) {
      Optional.ofNullable(trail.get(depth).arrival).ifPresent(last -> direct.add(last.action()));
      depth = Math.max(depth, lastVisit.getOrDefault(trail.get(depth).state, depth));
    }
    attempt(direct);
  }

  private void cutRuns(int size, int stride) {
    int start = 0;
    while (start + size <= actions.size()) {
      List<MoveOrWait<M>> fewer = new ArrayList<>(actions);
      fewer.subList(start, start + size).clear();
      start += attempt(fewer) ? 0 : stride;
    }
  }

  private void shortenWaits() {
    for (int index = 0; index < actions.size(); index++) {
      for (int cut = actions.get(index).ticks() / 2; cut >= 1; cut /= 2) {
        if (index < actions.size() && cut < actions.get(index).ticks()) {
          List<MoveOrWait<M>> sooner = new ArrayList<>(actions);
          sooner.set(index, MoveOrWait.waiting(actions.get(index).ticks() - cut));
          attempt(sooner);
        }
      }
    }
  }

  private boolean attempt(List<MoveOrWait<M>> play) {
    return checker.positions() < MOST_REPLAYED_POSITIONS && keep(checker.alongActions(play));
  }

  private boolean keep(Optional<Counterexample<S, M>> outcome) {
    Optional<Counterexample<S, M>> shorter =
        outcome.filter(
            failure ->
                failure.violation().law.equals(law)
                    && failure.position().depth < best.position().depth);
    shorter.ifPresent(
        failure -> {
          best = failure;
          actions = failure.actions();
        });
    return shorter.isPresent();
  }
}
