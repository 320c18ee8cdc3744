package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Keys that hide a better solution while the search still finds one. */
class KeySlipsTest {
  private record Walker(int at, boolean hasPass) {}

  @Test
  void aShortCutOnOneSideOfAMirror() {
    for (int side : List.of(-1, 1)) {
      Solver<Integer, Integer> line =
          Solver.of(
              0,
              at -> at == 50 * side ? List.of(at - 1, at + 1, 99 * side) : List.of(at - 1, at + 1),
              at -> Math.abs(at) == 100);

      assertThatIllegalStateException()
          .isThrownBy(line.withKey(Math::abs)::shortest)
          .withMessageContaining(
              "%d and %d both have the key 50, but only the first can go on to the key 99",
              50 * side, -50 * side);
    }
  }

  @Test
  void aPassThatMattersInOneOfManyDeadEnds() {
    for (int gate = 101; gate <= 108; gate++) {
      assertThatIllegalStateException()
          .isThrownBy(deadEnds(gate).withKey(Walker::at)::shortest)
          .withMessageContaining("both have the key " + gate);
    }
  }

  /** From each place n of a one-way road, two lanes lead to 100 + n. One of them holds a pass. */
  private static Solver<Walker, Walker> deadEnds(int gate) {
    return Solver.of(
        new Walker(1, false),
        from ->
            from.at < 100
                ? List.of(
                    new Walker(from.at + 1, false),
                    new Walker(from.at + 100, false),
                    new Walker(from.at + 100, true))
                : from.at == gate && from.hasPass ? List.of(new Walker(20, false)) : List.of(),
        walker -> walker.at == 20);
  }

  @Test
  void aPassThatLowersAFare() {
    assertThatIllegalStateException()
        .isThrownBy(fares(hasPass -> hasPass ? List.of(9, 2) : List.of(5, 9))::cheapest)
        .withMessageContaining("going on to the key 2 costs 5 and 2");
  }

  @Test
  void aPassThatChangesOnlyFaresThatNobodyWouldPayIsNotBlamed() {
    var solver = fares(hasPass -> hasPass ? List.of(9, 5) : List.of(5, 7));

    assertThat(solver.cheapest().orElseThrow().cost()).isEqualTo(1 + 5);
  }

  @Test
  void aPassThatThePruningLooksAt() {
    var solver = twoLanes(from -> List.of(new Walker(from.at + 1, from.hasPass)), 3);
    var pruned = solver.withPruning(walker -> walker.at == 2 && !walker.hasPass);

    assertThat(pruned.shortest().orElseThrow().moves()).hasSize(3);
    assertThatIllegalStateException()
        .isThrownBy(pruned.withKey(Walker::at)::shortest)
        .withMessageContaining(
            "Walker[at=1, hasPass=true] and Walker[at=1, hasPass=false] both have the key 1,"
                + " but only the first is not pruned at the key 2");
    assertThat(
            solver
                .withPruning(walker -> walker.at == 2 && walker.hasPass)
                .withKey(Walker::at)
                .shortest()
                .orElseThrow()
                .moves())
        .hasSize(3);
  }

  @Test
  void aPruningThatKnowsOnlyOneOfTwoHopelessMirrorImagesIsNotBlamed() {
    // Beside each step of the way out to 5 or -5 lies a pit, which is ten times as far.
    Solver<Integer, Integer> line =
        Solver.of(
                0,
                at ->
                    at == 0
                        ? List.of(1, -1)
                        : Math.abs(at) > 5 ? List.of() : List.of(at + Integer.signum(at), 10 * at),
                at -> Math.abs(at) == 5)
            .withKey(Math::abs);
    for (int side : List.of(-1, 1)) {
      var pruned = line.withPruning(at -> at * side > 5);

      assertThat(pruned.shortest().orElseThrow().moves()).hasSize(5);
      assertThat(pruned.countShortest().orElseThrow()).isEqualTo(2);
    }
  }

  @Test
  void aPassThatLowersTheEstimateOfAPlaceThatIsNeverExpanded() {
    Solver<Walker, Walker> solver =
        Solver.of(
                new Walker(0, false),
                from ->
                    from.at == 0
                        ? List.of(new Walker(-1, false), new Walker(-1, true), new Walker(1, false))
                        : List.of(new Walker(from.hasPass ? 5 : from.at + 1, false)),
                walker -> walker.at == 5)
            .withEstimate(walker -> walker.equals(new Walker(-1, false)) ? 6 : 0);

    assertThat(solver.cheapest().orElseThrow().cost()).isEqualTo(2);
    assertThatIllegalStateException()
        .isThrownBy(solver.withKey(Walker::at)::cheapest)
        .withMessageContaining("both have the key -1");
  }

  @Test
  void anySolutionIsTrueWhateverTheKey() {
    assertThat(shortCut().withKey(Walker::at).any().orElseThrow().moves()).hasSize(9);
  }

  /** Those with a pass can leap from place 1 to the goal. */
  private static Solver<Walker, Walker> shortCut() {
    return twoLanes(
        from -> List.of(new Walker(from.at == 1 && from.hasPass ? 9 : from.at + 1, from.hasPass)),
        9);
  }

  /** Place 1 is reached both without a pass and with one. */
  private static Solver<Walker, Walker> twoLanes(Function<Walker, List<Walker>> onward, int goal) {
    return Solver.of(
        new Walker(0, false),
        from ->
            from.at == 0 ? List.of(new Walker(1, false), new Walker(1, true)) : onward.apply(from),
        walker -> walker.at == goal);
  }

  /** A move is its fare. Place 1 is reached without a pass for 1, and with one for 2. */
  private static Solver<Walker, Integer> fares(Function<Boolean, List<Integer>> onward) {
    return Solver.<Walker, Integer>of(
            new Walker(0, false),
            from -> from.at == 0 ? List.of(1, 2) : onward.apply(from.hasPass),
            (from, fare) -> new Walker(from.at + 1, from.at == 0 && fare == 2),
            walker -> walker.at == 2)
        .withCost((from, fare) -> fare)
        .withKey(Walker::at);
  }
}
