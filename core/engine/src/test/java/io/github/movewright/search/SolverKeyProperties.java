package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** A key gives the answer that the solver gives without it, or is blamed with good reason. */
class SolverKeyProperties {
  private static final List<Function<Walker, ?>> FORGETFUL_KEYS =
      List.of(
          Walker::at,
          walker -> List.of(walker.at, walker.keys),
          walker -> List.of(walker.at, walker.lever),
          walker -> List.of(walker.at, walker.keys & 1, walker.lever));

  record Walker(int at, int keys, boolean lever, int steps) {}

  /** A square with walls (#), keys (a, b), their doors (A, B), a lever (/) and its gates (+, -). */
  record Maze(int side, String cells) {
    static Maze random(long seed, int side) {
      Random random = new Random(seed);
      StringBuilder cells = new StringBuilder();
      for (int at = 0; at < side * side; at++) {
        cells.append(random.nextInt(4) == 0 ? '#' : '.');
      }
      // Three walls cross the maze, each with an open gap and a door.
      for (int wall = 1; wall <= 3; wall++) {
        int row = wall * side / 4 * side;
        cells.replace(row, row + side, "#".repeat(side));
        cells.setCharAt(row + random.nextInt(side), '.');
        cells.setCharAt(row + random.nextInt(side), "AB+-".charAt(random.nextInt(4)));
      }
      for (char thing : "ab/".toCharArray()) {
        cells.setCharAt(random.nextInt(side * side / 2), thing);
      }
      cells.setCharAt(side / 2, '.');
      return new Maze(side, cells.toString());
    }

    Solver<Walker, Walker> solver(boolean countsSteps) {
      return Solver.of(
          new Walker(side / 2, 0, false, 0),
          walker -> moves(walker, countsSteps ? walker.steps + 1 : 0),
          walker -> walker.at >= side * (side - 1));
    }

    private List<Walker> moves(Walker from, int steps) {
      List<Walker> next = new ArrayList<>();
      for (int to : new int[] {from.at - side, from.at - 1, from.at + 1, from.at + side}) {
        boolean inLine = to / side == from.at / side || to % side == from.at % side;
        if (to >= 0 && to < cells.length() && inLine && admits(cells.charAt(to), from)) {
          int found = "ab".indexOf(cells.charAt(to)) + 1;
          next.add(new Walker(to, from.keys | found, from.lever ^ cells.charAt(to) == '/', steps));
        }
      }
      return next;
    }

    private static boolean admits(char cell, Walker walker) {
      return switch (cell) {
        case '#' -> false;
        case 'A' -> (walker.keys & 1) != 0;
        case 'B' -> (walker.keys & 2) != 0;
        case '+' -> walker.lever;
        case '-' -> !walker.lever;
        default -> true;
      };
    }
  }

  @Property(seed = "27", tries = 200)
  void forgetfulKeyGivesTheTrueAnswerOrAnError(
      @ForAll long seed, @ForAll @IntRange(min = 8, max = 16) int side, @ForAll boolean counts) {
    Maze maze = Maze.random(seed, side);
    int truth = fewestMoves(maze.solver(false));
    for (Function<Walker, ?> key : FORGETFUL_KEYS) {
      try {
        assertThat(fewestMoves(maze.solver(counts).withKey(key))).isEqualTo(truth);
      } catch (IllegalStateException blamed) {
        assertThat(blamed).hasMessageStartingWith("withKey merges states with different futures");
      }
    }
  }

  @Property(seed = "27", tries = 50)
  void keyThatDropsACountOfStepsIsNotBlamed(@ForAll long seed) {
    Maze maze = Maze.random(seed, 10);
    var keyed = maze.solver(true).withKey(walker -> List.of(walker.at, walker.keys, walker.lever));

    assertThat(fewestMoves(keyed)).isEqualTo(fewestMoves(maze.solver(false)));
  }

  @Property(seed = "27", tries = 50)
  void keyThatMergesMirrorImagesIsNotBlamed(@ForAll long seed) {
    Maze lopsided = Maze.random(seed, 11);
    Function<Integer, Integer> folded = at -> at - at % 11 + Math.min(at % 11, 10 - at % 11);
    StringBuilder cells = new StringBuilder();
    for (int at = 0; at < 11 * 11; at++) {
      cells.append(lopsided.cells.charAt(folded.apply(at)));
    }
    var plain = new Maze(11, cells.toString()).solver(false);
    var keyed =
        plain.withKey(walker -> List.of(folded.apply(walker.at), walker.keys, walker.lever));

    assertThat(fewestMoves(keyed)).isEqualTo(fewestMoves(plain));
  }

  @Example
  void shortCutFarFromTheKeyThatOpensIt() {
    Solver<Walker, Walker> corridor =
        Solver.of(
            new Walker(200, 0, false, 0),
            from ->
                (from.at == 199
                        ? List.of(200)
                        : from.at == 300 && from.keys == 1
                            ? List.of(299, 301, 800)
                            : List.of(from.at - 1, from.at + 1))
                    .stream()
                        .map(to -> new Walker(to, to == 199 ? 1 : from.keys, false, 0))
                        .toList(),
            walker -> walker.at == 800);

    assertThat(fewestMoves(corridor)).isEqualTo(103);
    for (Strategy strategy : Strategy.values()) {
      assertThatIllegalStateException()
          .isThrownBy(corridor.withKey(Walker::at).withStrategy(strategy)::cheapest)
          .withMessageContaining("only the first can go on to the key 800");
    }
    assertThatIllegalStateException().isThrownBy(corridor.withKey(Walker::at)::shortest);
  }

  static int fewestMoves(Solver<Walker, Walker> solver) {
    var answer = solver.shortest();
    return answer.isImpossible() ? -1 : answer.orElseThrow().moves().size();
  }
}
