package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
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

  @Property(seed = "27", tries = 12)
  void oneDoorInALargeHallIsFound(
      @ForAll long seed, @ForAll boolean counts, @ForAll boolean folds) {
    int side = 61;
    Random random = new Random(seed);
    char[] cells = ".".repeat(side * side).toCharArray();
    Arrays.fill(cells, 50 * side, 51 * side, '#');
    boolean isLever = random.nextBoolean();
    cells[50 * side + random.nextInt(30)] = isLever ? '+' : 'A';
    // It lies in a niche, so only the one step out of there shows what the key forgets.
    int niche = (2 + random.nextInt(40)) * side + 1 + random.nextInt(28);
    cells[niche - 1] = '#';
    cells[niche + 1] = '#';
    cells[niche + side] = '#';
    cells[niche] = isLever ? '/' : 'a';
    IntUnaryOperator folded = at -> at - at % side + Math.min(at % side, side - 1 - at % side);
    for (int at = 0; at < cells.length; at++) {
      cells[at] = cells[folded.applyAsInt(at)];
    }
    var solver = new Maze(side, new String(cells)).solver(counts);

    assertThatIllegalStateException()
        .isThrownBy(solver.withKey(it -> folds ? folded.applyAsInt(it.at) : it.at)::shortest)
        .withMessageStartingWith("withKey merges states with different futures");
  }

  @Example
  void forgottenFuelRunsOutFarFromTheStart() {
    record Car(int at, int fuel) {}
    // The only pump is in a dead end just behind the start.
    Solver<Car, Car> road =
        Solver.of(
            new Car(1, 900),
            car ->
                Stream.of(car.at - 1, car.at + 1)
                    .filter(to -> to >= 0 && car.fuel > 0)
                    .map(to -> new Car(to, to == 0 ? 2000 : car.fuel - 1))
                    .toList(),
            car -> car.at == 1500);

    assertThatIllegalStateException()
        .isThrownBy(road.withKey(Car::at)::shortest)
        .withMessageContaining("fuel=0] both have the key");
  }

  @Example
  void goalOnOneSideOfAMirrorSpoilsNoProof() {
    Solver<Integer, Integer> line =
        Solver.of(
            0, at -> Math.abs(at) < 3000 ? List.of(at - 1, at + 1) : List.of(), at -> at == 2999);

    assertThatIllegalStateException()
        .isThrownBy(line.withKey(Math::abs)::shortest)
        .withMessageContaining(
            ": 2999 and -2999 both have the key 2999, but only the first is solved");
  }

  @Example
  void mirrorImagesCostFewMoreQuestions() {
    Maze hall = new Maze(141, ".".repeat(141 * 141));
    AtomicInteger asked = new AtomicInteger();
    Solver<Walker, Walker> solver =
        Solver.of(
            new Walker(70, 0, false, 0),
            walker -> {
              asked.incrementAndGet();
              return hall.moves(walker, 0);
            },
            walker -> walker.at == 140 * 141 || walker.at == 141 * 141 - 1);

    var found =
        solver
            .withKey(it -> it.at / 141 * 141 + Math.abs(it.at % 141 - 70))
            .shortest()
            .orElseThrow();

    assertThat(found.progress().states()).isEqualTo(141 * 71);
    assertThat(asked.get() - found.moves().size()).isLessThan(141 * 71 * 101 / 100);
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
