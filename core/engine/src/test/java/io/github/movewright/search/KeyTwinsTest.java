package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The one dropped state that matters is found among many, whatever the shape of the states. */
class KeyTwinsTest {
  private record Walker(int at, boolean hasPass) {}

  private record Shopper(int at, Set<Integer> bag) {}

  private record Holder<T>(int at, T held) {}

  @Test
  void oneOfTwelveThingsOpensAGate() {
    requireEachThingFound(
        (at, thing) -> new Shopper(at, Set.of(thing, 100 - thing)),
        Shopper::at,
        shopper -> shopper.bag.stream().min(Integer::compare).orElseThrow());
    requireEachThingFound(List::of, list -> list.get(0), list -> list.get(1));
    requireEachThingFound(
        (at, thing) -> new Holder<>(at, new Holder<>(0, "thing " + thing)),
        Holder::at,
        holder -> Integer.parseInt(holder.held.held.substring(6)));
  }

  /** Any one thing can be taken on a road that is too long for samples alone. */
  private static <S> void requireEachThingFound(
      BiFunction<Integer, Integer, S> state, Function<S, Integer> at, ToIntFunction<S> thing) {
    for (int wanted : List.of(1, 6, 11)) {
      Function<S, List<S>> moves =
          from ->
              at.apply(from) < 2
                  ? IntStream.range(0, 12)
                      .mapToObj(it -> state.apply(at.apply(from) + 1, it))
                      .toList()
                  : List.of(
                      state.apply(
                          at.apply(from) == 550 && thing.applyAsInt(from) == wanted
                              ? 600
                              : at.apply(from) + 1,
                          thing.applyAsInt(from)));

      requireBlamed(
          Solver.of(state.apply(0, 0), moves, it -> at.apply(it) == 600).withKey(at), 550);
    }
  }

  @Test
  void aPassIsFollowedWhereTheSearchHasKeptTheMirrorImage() {
    Function<Walker, List<Walker>> moves =
        from -> {
          int far = Math.abs(from.at);
          int side = Integer.signum(from.at);
          if (far < 1000) {
            return List.of(new Walker(from.at - 1, false), new Walker(from.at + 1, false));
          }
          return far == 1000
              ? List.of(
                  new Walker(1001 * side, false),
                  new Walker(1001 * side, true),
                  new Walker(-1002 * side, false))
              : List.of(
                  new Walker(side * (far == 1900 && from.hasPass ? 2000 : far + 1), from.hasPass));
        };

    requireBlamed(
        Solver.of(new Walker(0, false), moves, walker -> Math.abs(walker.at) == 2000)
            .withKey(walker -> Math.abs(walker.at)),
        1900);
    requireBlamed(
        Solver.of(
                new Holder<>(0, new Walker(0, false)),
                from -> moves.apply(from.held).stream().map(to -> new Holder<>(0, to)).toList(),
                holder -> Math.abs(holder.held.at) == 2000)
            .withKey(holder -> Math.abs(holder.held.at)),
        1900);
  }

  @Test
  void aPassThatOnlyTheKeptStateCanFetch() {
    // Each place n of a road is reached by day and by night. Only by day is there a pass to be had
    // on the way to the dead end 100 + n.
    record Rambler(int at, boolean byNight, boolean hasPass) {}
    Function<Rambler, List<Rambler>> moves =
        from ->
            from.at > 100
                ? from.at == 107 && from.hasPass ? List.of(new Rambler(9, false, false)) : List.of()
                : List.of(
                    new Rambler(from.at + 1, from.byNight, false),
                    new Rambler(from.at + 1, from.byNight || from.at == 1, false),
                    new Rambler(from.at + 100, from.byNight, false),
                    new Rambler(from.at + 100, from.byNight, !from.byNight));

    requireBlamed(
        Solver.of(new Rambler(1, false, false), moves, it -> it.at == 10).withKey(Rambler::at),
        107);
  }

  @Test
  void aNearerGoalOnOneSideOfAMirror() {
    requireBlamed(
        Solver.of(0, at -> List.of(at - 1, at + 1), at -> at == 50 || Math.abs(at) == 100)
            .withKey(Math::abs),
        50);
  }

  @Test
  void aShortCutInOneOfManyMirroredDeadEnds() {
    // The places from -20 to 20 show the symmetry. From 20 on, roads go one way.
    Function<Integer, List<Integer>> moves =
        at -> {
          int far = Math.abs(at);
          if (far > 100) {
            return at == 180 ? List.of(100) : List.of();
          }
          return far < 20 ? List.of(at - 1, at + 1) : List.of(far + 1, -100 - far, 100 + far);
        };

    requireBlamed(Solver.of(0, moves, at -> Math.abs(at) == 100).withKey(Math::abs), 180);
  }

  @Test
  void aPassThatIsTakenOnTheSpotShowsBesideACountOfMoves() {
    record Counted(int at, boolean hasPass, int moves) {}
    for (boolean hasLongWay : List.of(true, false)) {
      Function<Counted, List<Counted>> moves =
          from ->
              IntStream.of(from.at - 1, from.at + 1, from.at)
                  .filter(to -> to == from.at ? to == 700 : to >= 0)
                  .filter(to -> to != 1500 || hasLongWay || from.hasPass)
                  .mapToObj(
                      to ->
                          new Counted(
                              to == 1500 && from.hasPass ? 2000 : to,
                              from.hasPass || to == from.at,
                              from.moves + 1))
                  .toList();

      requireBlamed(
          Solver.of(new Counted(0, false, 0), moves, it -> it.at == 2000).withKey(Counted::at),
          1499);
    }
  }

  @Test
  void aGateThatOpensAtEverySeventhMoveSpoilsNoProof() {
    requireBlamed(
        Solver.of(
                new Holder<>(0, 0),
                from ->
                    IntStream.of(from.at - 1, from.at + 1)
                        .filter(to -> to >= 0 && (to < 100 || from.held % 7 == 6))
                        .mapToObj(to -> new Holder<>(to, from.held + 1))
                        .toList(),
                holder -> holder.at == 100)
            .withKey(Holder::at),
        99);
  }

  @Test
  void aPassBesideAnArray() {
    record Board(int[] at, boolean hasPass) {}
    for (int end : List.of(1000, 1010)) {
      Function<Board, List<Board>> moves =
          from ->
              IntStream.of(from.at[0] - 1, from.at[0] + 1)
                  .map(to -> to == 901 && from.hasPass ? 1010 : to)
                  .filter(to -> to >= 0 && (to <= end || from.hasPass))
                  .mapToObj(to -> new Board(new int[] {to}, from.hasPass || to == 0))
                  .toList();

      assertThatIllegalStateException()
          .isThrownBy(
              Solver.of(new Board(new int[] {400}, false), moves, board -> board.at[0] == 1010)
                      .withKey(board -> board.at[0])
                  ::shortest)
          .withMessageContaining("both have the key 90");
    }
  }

  private static void requireBlamed(Solver<?, ?> solver, int key) {
    assertThatIllegalStateException()
        .isThrownBy(solver::shortest)
        .withMessageContaining("both have the key " + key + ",");
  }
}
