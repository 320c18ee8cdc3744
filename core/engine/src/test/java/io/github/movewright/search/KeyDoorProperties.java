package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/**
 * A hall is split by a wall with a locked door, and the door's key lies somewhere before it. Each
 * state also counts the moves, so that all twins differ, whatever the shape of the state.
 */
class KeyDoorProperties {
  private static final int SIDE = 32;
  private static final int DOOR = SIDE / 2 * SIDE + SIDE - 2;
  private static final int GOAL = DOOR + SIDE;

  private record Plain(int at, boolean hasKey, int moves) {}

  private record WithArray(int at, int[] bag, int moves) {}

  private record Shape<S>(Function<Plain, S> pack, Function<S, Plain> unpack) {}

  private static final List<Shape<?>> SHAPES =
      List.of(
          new Shape<Plain>(plain -> plain, plain -> plain),
          new Shape<WithArray>(
              plain -> new WithArray(plain.at, new int[] {plain.hasKey ? 1 : 0}, plain.moves),
              state -> new Plain(state.at, state.bag[0] == 1, state.moves)),
          new Shape<Integer>(
              plain -> plain.moves << 11 | (plain.hasKey ? 1 << 10 : 0) | plain.at,
              bits -> new Plain(bits & 1023, (bits & 1 << 10) != 0, bits >> 11)));

  @Property(tries = 30, seed = "27")
  void aKeyThatOmitsTheDoorsKeyIsAnErrorAndASoundOneIsNot(
      @ForAll @IntRange(min = 1, max = SIDE / 2 - 2) int row,
      @ForAll @IntRange(max = SIDE - 4) int column,
      @ForAll boolean hasDetour) {
    for (Shape<?> shape : SHAPES) {
      check(shape, row * SIDE + column, hasDetour);
    }
  }

  @Example
  void aDoorThatOpensOnlyLateIsNoticedThoughThereIsAWayRound() {
    Solver<Plain, Plain> solver =
        Solver.of(
            new Plain(SIDE - 1, false, 0),
            from ->
                steps(new Plain(from.at, from.moves > SIDE / 2, from.moves), -1, true).stream()
                    .map(to -> new Plain(to.at, false, to.moves))
                    .toList(),
            state -> state.at == GOAL);

    assertThatThrownBy(() -> solver.withKey(Plain::at).shortest())
        .hasMessageContaining("merges states with different futures");
  }

  private static <S> void check(Shape<S> shape, int keyAt, boolean hasDetour) {
    Solver<S, S> solver =
        Solver.of(
            shape.pack.apply(new Plain(SIDE - 1, false, 0)),
            state ->
                steps(shape.unpack.apply(state), keyAt, hasDetour).stream()
                    .map(shape.pack)
                    .toList(),
            state -> shape.unpack.apply(state).at == GOAL);

    var sound = solver.withKey(shape.unpack.andThen(plain -> List.of(plain.at, plain.hasKey)));

    assertThat(sound.shortest().orElseThrow().moves())
        .hasSize(distance(SIDE - 1, keyAt) + distance(keyAt, GOAL));
    assertThatThrownBy(() -> solver.withKey(shape.unpack.andThen(Plain::at)).shortest())
        .hasMessageContaining("merges states with different futures");
  }

  private static List<Plain> steps(Plain from, int keyAt, boolean hasDetour) {
    List<Plain> next = new ArrayList<>();
    for (int to : List.of(from.at - SIDE, from.at + 1, from.at + SIDE, from.at - 1)) {
      boolean isOpen =
          to / SIDE != SIDE / 2 || (to == DOOR && from.hasKey) || (hasDetour && to % SIDE == 0);
      if (to >= 0 && to < SIDE * SIDE && distance(from.at, to) == 1 && isOpen) {
        next.add(new Plain(to, from.hasKey || to == keyAt, from.moves + 1));
      }
    }
    return next;
  }

  private static int distance(int one, int other) {
    return Math.abs(one / SIDE - other / SIDE) + Math.abs(one % SIDE - other % SIDE);
  }
}
