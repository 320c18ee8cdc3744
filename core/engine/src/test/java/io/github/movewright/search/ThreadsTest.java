package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  private static final Limits LIMITS = Limits.states(100_000);

  @Test
  void theChoiceIsTheSameOnAnyNumberOfThreads() {
    assertSameOnAnyThreads(race(n -> {}));
    assertSameOnAnyThreads(
        new DiceGame(
            at -> at < 40 ? Status.turnOf(1 + at % 2) : Status.wonBy(1 + at % 2),
            3,
            (at, move, dice) -> at + 1 + dice.below(1 + move)));
    assertSameOnAnyThreads(new SecretMovesTest.Blind(400, 6, (ours, theirs) -> ours - 2 * theirs));
  }

  @Test
  void noRuleIsCalledAfterTheAnswer() {
    Set<Thread> callers = ConcurrentHashMap.newKeySet();
    GraphGame game = race(n -> callers.add(Thread.currentThread()));

    MonteCarlo.of(game, 1).withThreads(3).within(LIMITS).choose(0);

    callers.remove(Thread.currentThread());
    assertThat(callers).hasSizeBetween(1, 2);
    assertThat(callers)
        .allSatisfy(
            thread ->
                assertThat(thread.getStackTrace())
                    .noneMatch(call -> call.getClassName().contains("movewright")));
  }

  @Test
  void aFaultOnAnotherThreadNamesItsRule() {
    Thread caller = Thread.currentThread();
    GraphGame game =
        race(
            n -> {
              if (!Thread.currentThread().equals(caller)) {
                throw new ArithmeticException();
              }
            });

    assertThatThrownBy(() -> MonteCarlo.of(game, 1).withThreads(2).choose(0))
        .isInstanceOf(RuleException.class)
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void anInterruptionStopsAllThreads() {
    Thread caller = Thread.currentThread();
    Set<Thread> helpers = ConcurrentHashMap.newKeySet();
    GraphGame game =
        race(
            n -> {
              if (!Thread.currentThread().equals(caller) && helpers.add(Thread.currentThread())) {
                caller.interrupt();
              }
            });

    Choice<Integer> choice = MonteCarlo.of(game, 1).withThreads(2).choose(0).orElseThrow();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(choice.limit()).contains(Limit.INTERRUPTED);
  }

  @Test
  void needsAThread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MonteCarlo.of(GraphGame.matches(), 1).withThreads(0))
        .withMessageContaining("at least 1");
  }

  /** A race to 100 that is far too long to prove. */
  private static GraphGame race(IntConsumer onStatus) {
    return new GraphGame(
        n -> List.of(n + 1, n + 3, n + 5),
        n -> {
          onStatus.accept(n);
          return n < 100 ? Status.turnOf(1 + n % 2) : Status.wonBy(1 + n / 2 % 2);
        });
  }

  private static <S, M> void assertSameOnAnyThreads(Game<S, M> game) {
    MonteCarlo<S, M> opponent = MonteCarlo.of(game, 5).within(LIMITS);
    Choice<M> alone = opponent.choose(game.start()).orElseThrow();
    for (int threads : List.of(2, 5)) {
      Choice<M> shared = opponent.withThreads(threads).choose(game.start()).orElseThrow();

      assertThat(shared.candidates()).isEqualTo(alone.candidates());
      assertThat(shared.progress().states()).isEqualTo(100_000);
    }
  }
}
