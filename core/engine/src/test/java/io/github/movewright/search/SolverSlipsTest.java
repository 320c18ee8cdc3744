package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.movewright.design.Rating;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes in a user's rules end in an error that names them, whatever the question. */
class SolverSlipsTest {
  private record Board(int[] tiles) {}

  private record Walker(int position, boolean hasKey) {}

  /** A puzzle of three moves, 0 to 2, that are always legal. */
  private record Presses<S>(Supplier<S> first, BiFunction<S, Integer, S> press, Predicate<S> goal)
      implements Game<S, Integer> {
    @Override
    public S start() {
      return first.get();
    }

    @Override
    public List<Integer> moves(S state) {
      return legalAmong(state, List.of(0, 1, 2));
    }

    @Override
    public Step<S> play(S state, Integer move) {
      return Step.to(press.apply(state, move));
    }

    @Override
    public Status status(S state) {
      return goal.test(state) ? Status.solved() : Status.playing();
    }
  }

  static Stream<Named<Function<Solver<?, ?>, ?>>> questions() {
    return Stream.of(
        Named.of("shortest", Solver::shortest),
        Named.of("cheapest", Solver::cheapest),
        Named.of("deepening", it -> it.withStrategy(Strategy.ITERATIVE_DEEPENING).cheapest()),
        Named.of("any", Solver::any),
        Named.of("hint", Solver::hint),
        Named.of("countShortest", Solver::countShortest),
        Named.of("countCheapest", it -> it.withCost((state, move) -> 2).countCheapest()),
        Named.of("allShortest", it -> it.allShortest().toList()),
        Named.of("table", Solver::table),
        Named.of("graph", Solver::graph),
        Named.of("rating", Rating::of));
  }

  @ParameterizedTest
  @MethodSource("questions")
  void setChangedInPlace(Function<Solver<?, ?>, ?> question) {
    var game =
        new Presses<Set<Integer>>(
            HashSet::new,
            (lit, lamp) -> {
              lit.add(lamp);
              return lit;
            },
            lit -> lit.equals(Set.of(0, 2)));

    assertThatIllegalStateException()
        .isThrownBy(() -> question.apply(Solver.of(game)))
        .withMessageStartingWith("a state was changed in place: playing from [] turned it into [0");
  }

  @ParameterizedTest
  @MethodSource("questions")
  void arrayChangedInPlace(Function<Solver<?, ?>, ?> question) {
    var game =
        new Presses<>(
            () -> new Board(new int[3]),
            (board, lamp) -> {
              board.tiles[lamp] ^= 1;
              return new Board(board.tiles);
            },
            board -> Arrays.equals(board.tiles, new int[] {0, 1, 0}));

    assertThatIllegalStateException()
        .isThrownBy(() -> question.apply(Solver.of(game)))
        .withMessageContaining("from Board[tiles=[0, 0, 0]] turned it into Board[tiles=[1, ");
  }

  @Test
  void changeDeepInTheSearchSpoilsNoProof() {
    Solver<List<Integer>, List<Integer>> solver =
        Solver.of(
            List.of(0),
            list -> {
              if (list.get(0) == 37) {
                list.add(1);
              }
              return list.get(0) < 99
                  ? List.of(new ArrayList<>(List.of(list.get(0) + 1)))
                  : List.of();
            },
            list -> false);

    assertThatIllegalStateException().isThrownBy(solver::shortest).withMessageContaining("[37, 1]");
  }

  @ParameterizedTest
  @MethodSource("questions")
  void recordWithAnArrayHasNoUsableEquals(Function<Solver<?, ?>, ?> question) {
    var game =
        new Presses<>(
            () -> new Board(new int[3]),
            (board, dial) -> {
              int[] tiles = board.tiles.clone();
              tiles[dial] = (tiles[dial] + 1) % 7;
              return new Board(tiles);
            },
            board -> Arrays.equals(board.tiles, new int[] {6, 6, 6}));

    assertThatIllegalStateException()
        .isThrownBy(() -> question.apply(Solver.of(game).within(Limits.states(5000))))
        .withMessageContainingAll("the state Board[tiles=[", "an array has no equals");
    assertThat(
            Solver.of(game)
                .withKey(board -> Arrays.toString(board.tiles))
                .table()
                .orElseThrow()
                .size())
        .isEqualTo(343);
  }

  @Test
  void missingEqualsIsNamedInATinyPuzzleToo() {
    Solver<ArrayDeque<Integer>, ArrayDeque<Integer>> solver =
        Solver.of(
            new ArrayDeque<>(),
            pile -> List.of(new ArrayDeque<>(List.of(1))),
            pile -> !pile.isEmpty());

    assertThatIllegalStateException()
        .isThrownBy(solver::shortest)
        .withMessageContaining("ArrayDeque has no equals");
    assertThatIllegalStateException()
        .isThrownBy(solver::table)
        .withMessageContaining("ArrayDeque has no equals");
  }

  @Test
  void classWithNothingButFieldsIsNoProofEither() {
    class Counter {
      int count;
    }
    var game =
        new Presses<>(
            Counter::new,
            (counter, move) -> {
              counter.count++;
              return counter;
            },
            counter -> counter.count == 50);

    assertThatIllegalStateException()
        .isThrownBy(Solver.of(game)::shortest)
        .withMessageContaining("Counter has no equals");
  }

  @Test
  void equalsWithoutHashCode() {
    record Count(int value) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Count that && value == that.value;
      }

      @Override
      public int hashCode() {
        return System.identityHashCode(this);
      }
    }
    Solver<Count, Count> solver =
        Solver.of(new Count(0), count -> List.of(new Count(1 - count.value)), count -> false);

    assertThatIllegalStateException()
        .isThrownBy(solver.within(Limits.states(1000))::shortest)
        .withMessageContaining("differ in hashCode");
  }

  @Test
  void cacheThatEqualsLeavesOutIsNoChange() {
    record Cached(int value, Map<Integer, Integer> memo) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Cached that && value == that.value;
      }

      @Override
      public int hashCode() {
        return value;
      }
    }
    Solver<Cached, Cached> solver =
        Solver.of(
            new Cached(0, new HashMap<>()),
            at ->
                List.of(new Cached(at.memo.computeIfAbsent(at.value, n -> (n + 1) % 999), at.memo)),
            at -> false);

    assertThat(solver.shortest().isImpossible()).isTrue();
  }

  @Test
  void movesThatCountTheirCallsInALongSearch() {
    int[] calls = {0};
    Solver<Integer, Integer> solver =
        Solver.of(0, at -> at < 2000 ? List.of(++calls[0]) : List.of(), at -> false);

    assertThatIllegalStateException()
        .isThrownBy(solver::shortest)
        .withMessageStartingWith("the rules gave other moves when asked again about");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 100})
  void movesThatComeInAnotherOrderEachTimeAreNoSlip(int width) {
    List<Integer> moves = new ArrayList<>(IntStream.rangeClosed(1, width).boxed().toList());
    Solver<Integer, Integer> solver =
        Solver.of(
            0,
            at -> {
              Collections.rotate(moves, 1);
              return at < 1000 ? moves.stream().map(by -> at + by).toList() : List.of();
            },
            at -> false);

    assertThat(solver.shortest().isImpossible()).isTrue();
  }

  @Test
  void manhattanDistanceIsTooHighForAKing() {
    Cell goal = new Cell(11, 11);
    for (int seed = 0; seed < 50; seed++) {
      Dice dice = Chance.seeded(seed).dice();
      Grid<Boolean> open = Grid.of(12, 12, cell -> dice.below(4) > 0).with(goal, true);
      Solver<Cell, Cell> king =
          Solver.of(
              new Cell(0, 0),
              at ->
                  IntStream.range(0, 9)
                      .mapToObj(way -> at.plus(way % 3 - 1, way / 3 - 1))
                      .filter(to -> open.contains(to) && open.get(to))
                      .toList(),
              goal::equals);
      if (king.shortest().isFound()) {
        var rash = king.withEstimate(at -> 22 - at.x() - at.y());
        for (Supplier<?> question :
            List.<Supplier<?>>of(
                rash::cheapest,
                rash::hint,
                rash::countCheapest,
                rash.withStrategy(Strategy.ITERATIVE_DEEPENING)::cheapest)) {
          assertThatIllegalStateException()
              .isThrownBy(question::get)
              .withMessageMatching("the estimate is too high: it is \\d+ for \\d+,\\d+, from .*");
        }
        assertThat(rash.any().isFound()).isTrue();
        assertThat(
                king.withEstimate(at -> 11 - Math.min(at.x(), at.y()))
                    .cheapest()
                    .orElseThrow()
                    .cost())
            .isEqualTo(king.shortest().orElseThrow().cost());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("questions")
  void keyThatForgetsTheDoorsKey(Function<Solver<?, ?>, ?> question) {
    assertThatIllegalStateException()
        .isThrownBy(() -> question.apply(corridor(2).withKey(Walker::position)))
        .withMessageContainingAll(
            "Walker[position=3, hasKey=true] and Walker[position=3, hasKey=false] both have the key 3",
            "only the first can go on to the key 4");
  }

  @Test
  void keyIsTestedFarFromWhereItFirstMerges() {
    assertThat(corridor(2).shortest().orElseThrow().moves()).hasSize(7);
    assertThatIllegalStateException()
        .isThrownBy(corridor(2000).withKey(Walker::position)::shortest)
        .withMessageContaining("both have the key 2001");
  }

  @Test
  void keyThatHidesAShortCut() {
    Solver<Walker, Walker> withLongWayRound =
        Solver.of(
            new Walker(1, false),
            at -> {
              List<Walker> next = new ArrayList<>(List.of(step(at, 1), step(at, -1)));
              if (at.hasKey && at.position == 2) {
                next.add(new Walker(20, true));
              }
              return next;
            },
            at -> at.position == 20);

    assertThatIllegalStateException()
        .isThrownBy(withLongWayRound.withKey(Walker::position)::shortest)
        .withMessageContaining("only the first can go on to the key 20");
  }

  /** The key lies at 0, and the door is two steps to the right of the start. */
  private static Solver<Walker, Walker> corridor(int start) {
    int door = start + 2;
    return Solver.of(
        new Walker(start, false),
        at ->
            Stream.of(step(at, -1), step(at, 1))
                .filter(to -> to.position != door || to.hasKey)
                .toList(),
        at -> at.position == door + 1);
  }

  private static Walker step(Walker from, int by) {
    int to = Math.max(from.position + by, 0);
    return new Walker(to, from.hasKey || to == 0);
  }
}
