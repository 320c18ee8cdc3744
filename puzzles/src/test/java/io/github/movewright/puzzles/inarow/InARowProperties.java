package io.github.movewright.puzzles.inarow;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class InARowProperties {
  @Property(seed = "1", tries = 150)
  void theWinningCellsAreThoseThatAScanOfTheWholeBoardFinds(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    InARow game = Boards.randomGame(dice);
    for (Board board : Boards.randomPlay(game, dice)) {
      List<Cell> expected = runs(game, board.marks());

      assertThat(board.winningCells()).isEqualTo(expected);
      assertThat(game.status(board).winner().stream().boxed().toList())
          .isEqualTo(expected.stream().limit(1).map(c -> board.marks().get(c).ordinal()).toList());
    }
  }

  @Property(seed = "2", tries = 150)
  void theThreatMapKnowsWhereEachSideWinsNowAndNext(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    InARow game = Boards.randomGame(dice);
    List<Board> boards = Boards.randomPlay(game, dice);
    Board board = dice.pick(boards.subList(0, boards.size() - 1));
    ThreatMap map = new ThreatMap(game, board);
    int side = dice.below(2);
    Mark mark = side == 0 ? Mark.X : Mark.O;
    List<Cell> fives = winningMoves(game, board.marks(), mark);

    assertThat(cellsWith(map, side, Threat.FIVE)).isEqualTo(fives);
    if (fives.isEmpty()) {
      for (Cell cell : cellsWith(map, side, Threat.UNSTOPPABLE)) {
        assertThat(winningMoves(game, board.marks().with(cell, mark), mark)).hasSizeGreaterThan(1);
      }
      for (Cell cell : cellsWith(map, side, Threat.FOUR)) {
        assertThat(winningMoves(game, board.marks().with(cell, mark), mark)).hasSize(1);
      }
    }
  }

  @Property(seed = "3", tries = 100)
  void aMapThatFollowsVariationsEqualsOneMadeAfresh(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    InARow game = Boards.randomGame(dice);
    ThreatMap map = new ThreatMap(game, game.start());
    List<Variation> variations = new ArrayList<>(List.of(Variation.empty(0)));
    List<Board> boards = new ArrayList<>(List.of(game.start()));
    for (int step = 0; step < 30; step++) {
      int from = Math.max(0, boards.size() - 1 - dice.below(3));
      if (!game.status(boards.get(from)).isOver()) {
        Cell cell = dice.pick(game.moves(boards.get(from)));
        Variation next = variations.get(from).then(map.indexOf(cell));
        variations.get(variations.size() - 1).turnInto(next, map);
        variations.add(next);
        boards.add(game.play(boards.get(from), cell).orElseThrow());
      }
    }
    ThreatMap fresh = new ThreatMap(game, boards.get(boards.size() - 1));
    for (int side = 0; side < 2; side++) {
      assertThat(map.worth(side)).isEqualTo(fresh.worth(side));
      for (Threat threat : Threat.values()) {
        assertThat(cellsWith(map, side, threat))
            .isEqualTo(cellsWith(fresh, side, threat))
            .hasSize(map.count(side, threat));
      }
    }
  }

  @Property(seed = "4", tries = 100)
  void theComputerHasALegalMoveInAnyGameAndTakesAWin(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    InARow game = Boards.randomGame(dice);
    List<Board> boards = Boards.randomPlay(game, dice);
    Board board = dice.pick(boards.subList(0, boards.size() - 1));

    Cell move = game.opponent(seed).within(Limits.states(300)).choose(board).orElseThrow().move();

    List<Cell> wins = winningMoves(game, board.marks(), board.nextMark());
    assertThat(move).isIn(wins.isEmpty() ? game.moves(board) : wins);
  }

  @Property(seed = "5", tries = 40)
  void whatTheComputerProvesFromThreatsIsTrueUnderThePlainRules(
      @ForAll long seed, @ForAll boolean exact) {
    InARow game = exact ? Boards.exact(InARow.of(5, 5, 4)) : InARow.of(5, 5, 4);
    List<Board> boards = Boards.randomPlay(game, Chance.seeded(seed).dice());
    Board board = boards.get(Math.min(12, boards.size() - 2));

    Choice<Cell> choice = game.opponent(seed).within(Limits.states(50)).choose(board).orElseThrow();

    Board next = game.play(board, choice.move()).orElseThrow();
    if (choice.isProved()) {
      assertThat(choice.outcome())
          .contains(
              AlphaBeta.of(game)
                  .choose(next)
                  .found()
                  .flatMap(Choice::outcome)
                  .orElse(next.status()));
    }
  }

  private static List<Cell> cellsWith(ThreatMap map, int side, Threat threat) {
    List<Cell> cells = new ArrayList<>();
    for (int cell = map.next(side, threat, 0); cell >= 0; cell = map.next(side, threat, cell + 1)) {
      cells.add(map.cellAt(cell));
    }
    return cells;
  }

  private static List<Cell> winningMoves(InARow game, Grid<Mark> marks, Mark mark) {
    return marks
        .cells()
        .filter(cell -> marks.get(cell) == Mark.EMPTY)
        .filter(cell -> !runs(game, marks.with(cell, mark)).isEmpty())
        .toList();
  }

  /** The plain win rule: measure every unbroken line from its first cell. */
  private static List<Cell> runs(InARow game, Grid<Mark> marks) {
    SortedSet<Cell> winning = new TreeSet<>();
    for (Cell first : marks.cells().filter(cell -> marks.get(cell) != Mark.EMPTY).toList()) {
      for (Cell way : List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(-1, 1))) {
        Mark mark = marks.get(first);
        Cell before = first.plus(-way.x(), -way.y());
        List<Cell> line = new ArrayList<>();
        for (Cell at = first; marks.contains(at) && marks.get(at) == mark; ) {
          line.add(at);
          at = at.plus(way.x(), way.y());
        }
        boolean whole = !marks.contains(before) || marks.get(before) != mark;
        if (whole && (game.isExact() ? line.size() == game.run() : line.size() >= game.run())) {
          winning.addAll(line);
        }
      }
    }
    return List.copyOf(winning);
  }
}
