package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AlphaBetaThreadsProperties {
  /** Never reached, but it lets the threads in. */
  private static final Limits CLOCK = Limits.time(Duration.ofHours(1));

  private static final int WIDTH = 300;
  private static final int LEVELS = 12;

  /**
   * A game of levels that each hold many places, which is large enough for threads to meet in. Some
   * places end it early, and a player often moves twice.
   */
  private record Levels(long seed) {
    int drawn(int state, int salt, int bound) {
      long mixed = (seed + 31L * state + salt) * 0x9E3779B97F4A7C15L;
      return Math.floorMod(((mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L) >>> 32, bound);
    }

    int next(int state, int way) {
      return (state / WIDTH + 1) * WIDTH + drawn(state, 3 + way, WIDTH);
    }

    Status status(int state) {
      boolean isOver = state / WIDTH == LEVELS || (state > 4 * WIDTH && drawn(state, 0, 30) == 0);
      List<Status> ends = List.of(Status.wonBy(1), Status.wonBy(2), Status.drawn());
      return isOver ? ends.get(drawn(state, 1, 3)) : Status.turnOf(1 + drawn(state, 1, 2));
    }

    int rating(int state) {
      return drawn(state, 2, 200) - 100;
    }

    RandomGraphGame graph() {
      List<Integer> states = IntStream.range(0, WIDTH * (LEVELS + 1)).boxed().toList();
      return new RandomGraphGame(
          states.stream().map(this::status).toList(),
          states.stream().map(this::exits).toList(),
          states.stream().map(this::rating).toList());
    }

    List<Integer> exits(int state) {
      int ways = status(state).isOver() ? 0 : 4;
      return IntStream.range(0, ways).mapToObj(way -> next(state, way)).distinct().toList();
    }
  }

  @Property(seed = "1", tries = 30)
  void threadsFindTheValueOfMinimax(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 4) int threads,
      @ForAll @IntRange(min = 8, max = LEVELS) int depth) {
    RandomGraphGame game = new Levels(seed).graph();
    long expected = game.side(0) * game.minimax(depth, true)[0];

    Choice<Integer> choice =
        AlphaBeta.of(game)
            .withEvaluation(game.ratings()::get)
            .withThreads(threads)
            .within(CLOCK.and(Limits.depth(depth)))
            .choose(0)
            .orElseThrow();

    boolean isForced = Math.abs(expected) > RandomGraphGame.WIN / 2;
    assertThat(choice.value()).isEqualTo(isForced ? expected * Double.POSITIVE_INFINITY : expected);
    long reached = RandomGraphGame.oneMoveEarlier(game.minimax(depth - 1, true)[choice.move()]);
    assertThat(game.side(0) * reached).isEqualTo(expected);
  }

  @Property(seed = "2", tries = 150)
  void threadsProveGamesThatMayGoOnForEver(@ForAll long seed) {
    RandomGraphGame game = RandomGraphGame.random(seed, true);
    long[] perfect = game.perfectScores();

    Choice<Integer> choice =
        AlphaBeta.of(game).withThreads(3).within(CLOCK).choose(0).orElseThrow();

    assertThat(choice.outcome()).contains(RandomGraphGame.outcome(perfect[0]));
    assertThat(RandomGraphGame.oneMoveEarlier(perfect[choice.move()])).isEqualTo(perfect[0]);
  }

  @Property(seed = "3", tries = 12)
  void threadsAgreeOnScoresAndOddsThatTurnUpLate(@ForAll long seed, @ForAll boolean scored) {
    Levels levels = new Levels(seed);
    DiceGame plain =
        new DiceGame(
            levels::status,
            3,
            (at, move, dice) -> levels.next(at, move + (at > 7 * WIDTH ? dice.below(2) : 0)));
    DiceGame game =
        scored
            ? new DiceGame.Scored(plain, 2, (at, p) -> 100 + (3 - 2 * p) * levels.rating(at))
            : plain;
    AlphaBeta<DiceGame.Spot, Integer> opponent = AlphaBeta.of(game).within(CLOCK);

    Choice<Integer> alone = opponent.choose(game.start()).orElseThrow();
    Choice<Integer> shared = opponent.withThreads(3).choose(game.start()).orElseThrow();

    assertThat(shared.value()).isCloseTo(alone.value(), within(1e-9));
    assertThat(shared.outcome()).isEqualTo(alone.outcome());
  }

  @Property(seed = "4", tries = 10)
  void underALimitOnStatesTheChoiceIsThatOfOneThread(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int threads) {
    Levels levels = new Levels(seed);
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(new GraphGame(levels::exits, levels::status))
            .withEvaluation(levels::rating)
            .within(CLOCK.and(Limits.states(3_000)));

    assertThat(opponent.withThreads(threads).choose(0).orElseThrow().candidates())
        .isEqualTo(opponent.choose(0).orElseThrow().candidates());
  }

  @Example
  void anInterruptionStopsAllThreadsBeforeTheAnswer() throws InterruptedException {
    Thread caller = Thread.currentThread();
    Set<Thread> helpers = ConcurrentHashMap.newKeySet();

    Choice<Integer> choice =
        endless(
                state -> {
                  if (!Thread.currentThread().equals(caller)
                      && helpers.add(Thread.currentThread())) {
                    caller.interrupt();
                  }
                  return 0;
                })
            .choose(0)
            .orElseThrow();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(choice.limit()).contains(Limit.INTERRUPTED);
    Thread helper = helpers.iterator().next();
    assertThat(helper.getStackTrace())
        .noneMatch(call -> call.getClassName().contains("movewright"));
    helper.join(60_000);
    assertThat(helper.isAlive()).isFalse();
  }

  @Example
  void aFaultIsNamedWhicheverThreadMeetsItFirst() {
    assertThatThrownBy(() -> endless(state -> 1 / (state < 50_000 ? 1 : 0)).choose(0))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("evaluation");
  }

  @Example
  void theSharedTableKeepsToALimitOnMemory() {
    Limits limits = CLOCK.and(Limits.memory(1 << 20));

    assertThat(endless(state -> 0).within(limits).choose(0).orElseThrow().limit())
        .contains(Limit.MEMORY);
  }

  @Example
  void needsAThread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AlphaBeta.of(GraphGame.matches()).withThreads(0))
        .withMessageContaining("at least 1");
  }

  private static AlphaBeta<Integer, Integer> endless(IntUnaryOperator evaluation) {
    GraphGame tree =
        new GraphGame(n -> List.of(3 * n + 1, 3 * n + 2, 3 * n + 3), n -> Status.playing());
    return AlphaBeta.of(tree).withEvaluation(evaluation::applyAsInt).withThreads(2).within(CLOCK);
  }
}
