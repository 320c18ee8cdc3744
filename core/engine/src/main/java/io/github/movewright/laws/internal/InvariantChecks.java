package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Step;
import io.github.movewright.laws.internal.HiddenChecks.Sample;
import io.github.movewright.laws.internal.Position.Arrival;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A user's own laws, as checks. */
public final class InvariantChecks {
  private InvariantChecks() {}

  /** What {@code Laws.MoveInvariant} is to users, so that this package need not import it. */
  @FunctionalInterface
  public interface StepPredicate<S, M> {
    /** Returns whether a move may lead from this state to this step. */
    boolean holds(S before, M move, Step.Accepted<S> step);
  }

  /** Returns the check of an invariant of every state, and of the samples drawn in it. */
  public static <S, M> Check<S, M> ofStates(String name, Predicate<? super S> invariant) {
    Objects.requireNonNull(invariant, "invariant");
    Law law = Law.named(name);
    return new Check<>(
        law,
        Check.Scope.STATE,
        visit -> {
          require(law, () -> invariant.test(visit.state()), () -> "this state");
          if (visit.position().game instanceof HiddenGame<S, M> hidden) {
            for (Sample<S> sample : HiddenChecks.samplesAt(hidden, visit.position())) {
              require(
                  law,
                  () -> invariant.test(sample.state()),
                  () ->
                      text(sample.state())
                          + ", a sample of what player "
                          + sample.player()
                          + " sees");
            }
          }
        });
  }

  /** Returns the check of an invariant of every move. */
  public static <S, M> Check<S, M> ofMoves(String name, StepPredicate<S, M> invariant) {
    return ofSteps(
        name,
        last -> {
          M move = last.action().move();
          return move == null || invariant.holds(last.from().state, move, last.step());
        });
  }

  /** Returns the check of an invariant of every tick. */
  public static <S, M> Check<S, M> ofTicks(
      String name, BiPredicate<S, Step.Accepted<S>> invariant) {
    Objects.requireNonNull(invariant, "invariant");
    return ofSteps(
        name,
        last -> last.action().move() != null || invariant.test(last.from().state, last.step()));
  }

  private static <S, M> Check<S, M> ofSteps(String name, Predicate<Arrival<S, M>> invariant) {
    Law law = Law.named(name);
    return new Check<>(
        law,
        Check.Scope.STEP,
        visit -> {
          Arrival<S, M> last = visit.position().arrival;
          if (last != null) {
            require(law, () -> invariant.test(last), () -> describe(last));
          }
        });
  }

  private static String describe(Arrival<?, ?> last) {
    String events = last.step().events().isEmpty() ? "" : " with " + text(last.step().events());
    String kind = last.action().move() == null ? "tick" : "move";
    return "the last " + kind + ", which led here" + events + " from " + text(last.from().state);
  }

  private static void require(Law law, BooleanSupplier invariant, Supplier<String> subject) {
    boolean holds;
    try {
      holds = invariant.getAsBoolean();
    } catch (RuntimeException | AssertionError thrown) {
      throw law.broken("it threw " + thrown + " when asked about " + subject.get(), thrown);
    }
    if (!holds) {
      throw law.broken("it is false of " + subject.get());
    }
  }
}
