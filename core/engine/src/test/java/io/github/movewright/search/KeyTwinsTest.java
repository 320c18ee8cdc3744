package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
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
  void aWayThatWasOnlySampledIsTestedAgainNearItsEnd() {
    Function<Integer, List<Integer>> moves =
        at -> at == 2900 ? List.of(3000) : List.of(at - 1, at + 1, -at);
    Solver<Integer, Integer> solver =
        Solver.of(0, moves, at -> Math.abs(at) == 3000).withKey(Math::abs);
    // From this far away the samples miss the short cut, so that way must vouch for nothing.
    assertThat(solver.shortest().orElseThrow().states()).contains(-2850);

    requireBlamed(solver.from(-2850), 2900);
  }

  private static void requireBlamed(Solver<?, ?> solver, int key) {
    assertThatIllegalStateException()
        .isThrownBy(solver::shortest)
        .withMessageContaining("both have the key " + key + ",");
  }
}
