package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackChoiceTest {
  private static final Generator<Grid<Character>> MAZES =
      Maze.DOTTED.generator("@..#.|.#.#.|#...#|.#.#.|..#.*").withEffort(600);

  private record Hops(Grid<Integer> board) implements Game<Cell, Direction> {
    @Override
    public Cell start() {
      return new Cell(0, 0);
    }

    @Override
    public Status status(Cell at) {
      return at.equals(new Cell(5, 5)) ? Status.solved() : Status.playing();
    }

    @Override
    public List<Direction> moves(Cell at) {
      return legalAmong(at, List.of(Direction.values()));
    }

    @Override
    public Step<Cell> play(Cell at, Direction way) {
      Cell to = at.plus(way.dx() * board.get(at), way.dy() * board.get(at));
      return board.contains(to) && !status(at).isOver() ? Step.to(to) : Step.refused("no");
    }
  }

  private static void assertDiffer(List<? extends Grid<?>> pictures, int cells) {
    for (int one = 0; one < pictures.size(); one++) {
      for (Grid<?> other : pictures.subList(0, one)) {
        Grid<?> first = pictures.get(one);
        assertThat(first.cells().filter(cell -> !first.get(cell).equals(other.get(cell))))
            .hasSizeGreaterThanOrEqualTo(cells);
      }
    }
  }

  private static void assertShareNoSolution(Stream<? extends Game<Cell, Direction>> games) {
    assertThat(games.flatMap(game -> Solver.of(game).allShortest()).map(Solution::moves))
        .doesNotHaveDuplicates();
  }

  @Test
  void theManualsPackRisesByLengthThenBitsAndHasNoNearCopies() {
    List<Level<Hops>> pack =
        Generator.of(dice -> new Hops(Grid.of(6, 6, cell -> 1 + dice.below(4))))
            .withChange(
                (old, dice) ->
                    new Hops(
                        old.board()
                            .with(new Cell(dice.below(6), dice.below(6)), 1 + dice.below(4))))
            .where("at least 3 moves", rating -> rating.moves() >= 3)
            .pack(20, 7)
            .orElseThrow();

    assertThat(pack.stream().map(Level::rating).toList())
        .isSortedAccordingTo(Comparator.comparing(Rating::moves).thenComparing(Rating::bits));
    assertDiffer(pack.stream().map(level -> level.game().board()).toList(), 8);
    assertShareNoSolution(pack.stream().map(Level::game));
  }

  @Test
  void picturesDifferInManyCellsAndInEveryBestSolution() {
    List<Grid<Character>> pack = MAZES.pack(40, 2).orElseThrow().stream().map(Level::game).toList();

    assertDiffer(pack, 5);
    assertShareNoSolution(pack.stream().map(Maze::new));
  }

  @Test
  void aPackClimbsInEvenSteps() {
    Generator<Grid<Character>> corridors =
        Generator.ofPictures(
            Maze.DOTTED, dice -> Grid.parse("@" + ".".repeat(dice.below(13)) + "*"));

    assertThat(corridors.withEffort(200).pack(4, 1).orElseThrow())
        .map(level -> level.rating().moves())
        .containsExactly(1, 5, 9, 13);
  }

  @Test
  void aMirrorImageIsACopy() {
    List<Grid<Character>> both = List.of(Grid.parse("@#\n.#\n.*"), Grid.parse("*..\n##@"));
    Generator<Grid<Character>> twins = Generator.ofPictures(Maze.DOTTED, dice -> dice.pick(both));

    assertThat(twins.within(Limits.states(50)).pack(2, 1).toString())
        .contains("only 1 of the 2 different levels");
  }

  @Test
  void aDesignersScoreOrdersThePack() {
    List<Level<Grid<Character>>> pack =
        MAZES.withScore(level -> -level.rating().states()).pack(6, 1).orElseThrow();

    assertThat(pack.stream().map(level -> level.rating().states()).toList())
        .isSortedAccordingTo(Comparator.reverseOrder())
        .doesNotHaveDuplicates();
  }

  @Test
  void aRefusedPictureIsTurnedDownWithItsReason() {
    assertThat(Maze.DOTTED.generator("@.#").within(Limits.states(9)).random(1).toString())
        .contains("the refusal \"there is no way out\" turned down the most, 9 of them");
  }
}
