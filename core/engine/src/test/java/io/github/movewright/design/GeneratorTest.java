package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
  private static final Generator<Integer> LEDGES =
      Generator.of(dice -> dice.below(20) - 2, GeneratorTest::ledge).withEffort(300);
  private static final Generator<Integer> CLIMBING =
      LEDGES.withChange((length, dice) -> length + dice.below(5) - 2).withEffort(800);

  /** One state, whose moves never end. */
  private static final Solver<Integer, Integer> ENDLESS =
      Solver.of(0, n -> () -> Stream.generate(() -> 0).iterator(), n -> false);

  /** Each step along a ledge can be a fall instead, so its length is its bits. */
  private static Solver<Integer, Integer> ledge(int length) {
    return Solver.of(
        0, n -> n < 0 || n > length ? List.of() : List.of(n + 1, -9), n -> n == length);
  }

  private static List<Integer> games(Answer<List<Level<Integer>>> pack) {
    return pack.orElseThrow().stream().map(Level::game).toList();
  }

  @Test
  void aPackIsSpreadEvenlyOverWhatWasFound() {
    assertThat(games(LEDGES.pack(5, 1))).containsExactly(1, 5, 9, 13, 17);
    assertThat(games(LEDGES.pack(1, 1))).containsExactly(9);
    assertThat(games(LEDGES.where("a tie", r -> r.moves() <= 2).pack(1, 1))).containsExactly(1);
    assertThat(games(LEDGES.whereLevel("ends", l -> l.game() == 1 || l.game() > 14).pack(4, 1)))
        .containsExactly(1, 15, 16, 17);
  }

  @Test
  void aPackGoesOnPastItsEffortAndALimitOnStatesCutsTheEffortShort() {
    assertThat(games(LEDGES.withEffort(1).pack(17, 1))).hasSize(17).isSorted();
    assertThat(LEDGES.within(Limits.states(40)).pack(3, 1))
        .isEqualTo(LEDGES.withEffort(40).pack(3, 1));
  }

  @Test
  void aRandomLevelMeetsEveryWishAndFollowsTheSeed() {
    Generator<Integer> even =
        LEDGES.where("long", r -> r.moves() > 9).where("even", r -> r.moves() % 2 == 0);

    assertThat(LongStream.range(0, 30).mapToObj(seed -> even.random(seed).orElseThrow().game()))
        .containsOnly(10, 12, 14, 16);
    assertThat(even.random(3)).isEqualTo(even.random(3));
  }

  @Test
  void climbingFindsWhatDrawingCannotAndHeedsTheWishes() {
    assertThat(LEDGES.hardest(1).orElseThrow().game()).isEqualTo(17);
    assertThat(CLIMBING.hardest(1).orElseThrow().game()).isGreaterThan(25);
    assertThat(CLIMBING.where("hard", r -> r.bits() >= 30).random(1).isFound()).isTrue();
    assertThat(CLIMBING.where("short", r -> r.moves() <= 22).hardest(1).orElseThrow().game())
        .isEqualTo(22);
  }

  @Test
  void eachOf32ClimbersCrossesAPlateauButGivesUpNoWish() {
    // A level's hundreds count its changes, and the rest is its length.
    List<Integer> parents = new ArrayList<>();
    Generator<Integer> fives = Generator.of(dice -> 5, level -> ledge(level % 100)).withEffort(200);

    fives.withChange((level, dice) -> noted(parents, level) + 100).hardest(1);
    assertThat(parents).contains(205);

    parents.clear();
    fives
        .withChange((level, dice) -> noted(parents, level) + 1)
        .where("five", r -> r.moves() == 5)
        .hardest(1);
    assertThat(parents).containsOnly(5);

    Generator<Integer> growing = fives.withChange((level, dice) -> level + 1);
    assertThat(
            LongStream.range(0, 5)
                .mapToObj(seed -> growing.withEffort(32).hardest(seed).orElseThrow().game()))
        .containsOnly(5);
    assertThat(
            LongStream.range(0, 5)
                .mapToObj(seed -> growing.withEffort(33).hardest(seed).orElseThrow().game()))
        .contains(6);
  }

  private static int noted(List<Integer> notes, int level) {
    notes.add(level);
    return level;
  }

  @Test
  void aLimitOnMemoryCountsOnlyTheLevelsThatAreKept() {
    Limits limits = Limits.memory(200_000);
    Generator<int[]> heavy =
        Generator.of(
            dice -> new int[10_000 + dice.below(40)], level -> ledge(level.length - 9_999));

    assertThat(
            heavy
                .where("short", r -> r.moves() <= 2)
                .withEffort(200)
                .within(limits)
                .hardest(1)
                .isFound())
        .isTrue();
    assertThat(heavy.within(limits).hardest(1).toString()).startsWith("stopped").contains("memory");
  }

  @Test
  void levelsAreEqualIfTheirGamesAndRatingsAre() {
    Level<Integer> level = only(3, 2);

    assertThat(level)
        .isEqualTo(only(3, 2))
        .hasSameHashCodeAs(only(3, 2))
        .isNotEqualTo(only(4, 2))
        .isNotEqualTo(only(3, 1))
        .doesNotHaveSameHashCodeAs(only(3, 1))
        .hasToString("3 (2.0 bits: 2 moves, 1 best solution, 4 states, 25% hopeless)");
  }

  private static Level<Integer> only(int game, int length) {
    return Generator.of(dice -> game, level -> ledge(length)).random(1).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void helpersAreOneFewerThanTheThreadsAndKeepNoProgramAlive(int threads) {
    Set<Thread> helpers = ConcurrentHashMap.newKeySet();

    LEDGES.where("seen", r -> helpers.add(Thread.currentThread())).withThreads(threads).hardest(1);
    helpers.remove(Thread.currentThread());

    assertThat(helpers).hasSizeLessThan(threads).allMatch(Thread::isDaemon);
  }

  @Property(seed = "1", tries = 5)
  void threadsHaveNoSayInTheResult(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int threads) {
    Generator<Integer> sparse =
        Generator.of(dice -> dice.below(150), GeneratorTest::ledge).withEffort(30);

    assertThat(sparse.withThreads(threads).pack(9, seed)).isEqualTo(sparse.pack(9, seed));
    assertThat(CLIMBING.withThreads(threads).pack(9, seed)).isEqualTo(CLIMBING.pack(9, seed));
  }

  @Test
  void threadsHaveNoSayAtALimitOrInAFault() {
    Generator<Integer> tight = CLIMBING.eachWithin(Limits.states(12)).within(Limits.states(150));
    Generator<Integer> faulty = CLIMBING.where("odd", r -> 1 / (r.moves() - 21) < 9);

    assertThat(wordsOf(tight.withThreads(3).pack(15, 4)))
        .isEqualTo(wordsOf(tight.pack(15, 4)))
        .startsWith("150 candidates");
    assertThatThrownBy(() -> faulty.withThreads(3).hardest(4))
        .hasMessage(catchThrowable(() -> faulty.hardest(4)).getMessage());
  }

  private static String wordsOf(Answer<?> stopped) {
    return ((Answer.Stopped<?>) stopped).progress().words();
  }

  @Test
  void atALimitItSaysWhatTurnedMostCandidatesDown() {
    Generator<Integer> few = LEDGES.within(Limits.states(200));

    assertThat(
            few.where("short", r -> r.moves() < 16).where("huge", r -> false).random(1).toString())
        .matches(
            "stopped: .* 200 candidates, 0 kept; the wish \"huge\" turned down the most, 1.. .*");
    assertThat(few.eachWithin(Limits.states(2)).random(1).toString())
        .contains("the limit for each candidate turned down the most");
    assertThat(few.pack(18, 1).toString())
        .contains("only 17 of the 18 different levels needed; having no solution turned down");
  }

  @Test
  void timeRunsOutAndProgressIsReportedAmidAnEndlessCandidate() {
    for (int threads = 1; threads <= 2; threads++) {
      List<String> heard = new ArrayList<>();
      Generator<Integer> endless = Generator.of(dice -> 0, level -> ENDLESS).withThreads(threads);
      Limits untilHeard =
          Limits.none()
              .onProgress(progress -> heard.add(progress.words()))
              .onProgress(progress -> Thread.currentThread().interrupt());

      Answer<?> late = endless.within(Limits.time(Duration.ofMillis(1))).random(1);
      Answer<?> interrupted = endless.within(untilHeard).random(1);

      assertThat(Thread.interrupted()).isTrue();
      assertThat(((Answer.Stopped<?>) late).limit()).isEqualTo(Limit.TIME);
      assertThat(((Answer.Stopped<?>) interrupted).limit()).isEqualTo(Limit.INTERRUPTED);
      assertThat(heard).containsExactly("0 candidates, 0 kept");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void whatAListenerThrowsIsBlamedOnNoRule(int threads) {
    RuntimeException fault = new IllegalStateException("the window is closed");
    Limits throwing =
        Limits.none()
            .onProgress(
                progress -> {
                  throw fault;
                });
    Generator<Integer> endless = Generator.of(dice -> 0, level -> ENDLESS).withThreads(threads);
    Generator<Integer> searchesToDraw =
        Generator.of(dice -> ENDLESS.shortest().orElseThrow().moves().size(), GeneratorTest::ledge);

    assertThatThrownBy(() -> endless.eachWithin(throwing).random(1)).isSameAs(fault);
    assertThatThrownBy(() -> searchesToDraw.withThreads(threads).within(throwing).random(1))
        .isSameAs(fault);
  }

  @Test
  void noHelperIsStillAtWorkWhenTheAnswerComes() {
    Thread caller = Thread.currentThread();
    AtomicBoolean helperEnded = new AtomicBoolean();
    Function<Dice, Integer> draw =
        dice -> {
          if (!Thread.currentThread().equals(caller)) {
            while (caller.getState() != Thread.State.TIMED_WAITING) {
              Thread.yield();
            }
            caller.interrupt();
            ENDLESS.shortest(); // until this thread is interrupted in turn
            Thread.interrupted();
            helperEnded.set(ledge(20_000).table().isFound());
          }
          return 1;
        };

    Answer<?> answer = Generator.of(draw, GeneratorTest::ledge).withThreads(2).random(1);

    assertThat(helperEnded).isTrue();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(answer.isStopped()).isTrue();
  }

  @Test
  void aFaultNamesTheSeedAndTheDiceThatRepeatIt() {
    AtomicInteger drawn = new AtomicInteger();
    Function<Dice, Integer> draw =
        dice -> {
          drawn.incrementAndGet();
          return 60 / dice.below(30);
        };
    Generator<Integer> faulty = Generator.of(draw, GeneratorTest::ledge);

    Throwable thrown = catchThrowable(() -> faulty.hardest(7));
    long dice = Long.parseLong(thrown.getMessage().replaceAll(".*seeded\\((-?\\d+)L.*", "$1"));

    assertThat(thrown)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"draw\"", "candidate " + drawn + " of seed 7")
        .hasCauseInstanceOf(ArithmeticException.class);
    assertThat(thrown.getSuppressed()[0]).hasMessageEndingWith("a new level");
    assertThatThrownBy(() -> draw.apply(Chance.seeded(dice).dice()))
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> faulty.withThreads(3).hardest(7)).hasMessage(thrown.getMessage());
    Map.of(
            "change", LEDGES.withChange((length, unused) -> null),
            "odd", LEDGES.where("odd", r -> 1 / (r.moves() % 2) > 0),
            "goal", Generator.of(d -> 0, level -> Solver.of(0, n -> List.of(), n -> 1 / n > 0)))
        .forEach(
            (rule, generator) ->
                assertThatThrownBy(() -> generator.hardest(5))
                    .hasMessageContainingAll('"' + rule + '"', "of seed 5"));
  }

  @Test
  void countsMustBePositive() {
    assertThatIllegalArgumentException().isThrownBy(() -> LEDGES.pack(0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> LEDGES.withThreads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> LEDGES.withEffort(0));
  }
}
