package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Opponent;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Five in a row, tic-tac-toe and their kin: two players take turns to mark empty cells, X first,
 * and a run across, down or on a diagonal wins. A move is a cell, written {@code x,y}.
 *
 * <pre>{@code
 * InARow game = InARow.fiveInARow();
 * Board board = game.play(game.start(), new Cell(7, 7)).orElseThrow();
 * Cell reply = game.opponent(1).choose(board).orElseThrow().move();
 * }</pre>
 */
public final class InARow implements NotatedGame<Board, Cell> {
  private static final int LONGEST_SIDE = 200;
  private static final int SHORTEST_RUN = 2;
  private static final int LONGEST_RUN = 15;

  private final int width;
  private final int height;
  private final int run;
  private final boolean exact;

  private InARow(int width, int height, int run, boolean exact) {
    this.width = width;
    this.height = height;
    this.run = run;
    this.exact = exact;
  }

  /** Returns the game on 15 by 15 cells that five or more in a row win. */
  public static InARow fiveInARow() {
    return of(15, 15, 5);
  }

  /** Returns the game on 3 by 3 cells that three in a row win. */
  public static InARow ticTacToe() {
    return of(3, 3, 3);
  }

  /**
   * Returns the game that a run of at least this length wins.
   *
   * @throws IllegalArgumentException unless each side is from 1 to 200, and the run is from 2 to 15
   *     and fits on the board
   */
  public static InARow of(int width, int height, int run) {
    return from(Settings.empty().with("width", width).with("height", height).with("run", run));
  }

  /**
   * Returns the game with the settings {@code width}, {@code height}, {@code run} and {@code
   * exact}. Those that are missing are as in five in a row.
   *
   * @throws IllegalArgumentException naming the setting, if one is unknown, malformed or too large
   */
  public static InARow from(Settings settings) {
    Settings all =
        settings
            .requireOnly("width", "height", "run", "exact")
            .orElse(new InARow(15, 15, 5, false).settings());
    int width = all.integer("width", 1, LONGEST_SIDE);
    int height = all.integer("height", 1, LONGEST_SIDE);
    int run = all.integer("run", SHORTEST_RUN, LONGEST_RUN);
    if (run > Math.max(width, height)) {
      throw new IllegalArgumentException(
          "a run of " + run + " does not fit on a board of " + width + " by " + height);
    }
    return new InARow(width, height, run, all.flag("exact"));
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns how many marks in a row win. */
  public int run() {
    return run;
  }

  /** Returns whether a longer run does not win. */
  public boolean isExact() {
    return exact;
  }

  /**
   * Returns a strong player for either side. Until it is given other limits, it looks at a fixed
   * number of states for each move, so it plays the same game on any machine.
   *
   * <p>With at most 12 empty cells it searches every move to the end. Otherwise it tries only the
   * cells that matter most, so it searches deeply but can seldom prove a choice, and it plays a
   * forced move at once. It then takes a win and blocks one under any limit, since no limit cuts
   * short its small first look at the board. It is tuned for a run of five.
   *
   * @param seed decides between moves that seem equally good
   */
  public Opponent<Board, Cell> opponent(long seed) {
    return new ComputerPlayer(this, seed, ComputerPlayer.USUAL_LIMITS);
  }

  /** Returns this game with its looks and controls, for two people, with hints by its opponent. */
  public Presentation<Board, Cell> presentation() {
    return presentation(opponent(0));
  }

  /**
   * Returns this game with its looks and controls, for two people.
   *
   * @param opponent gives the hints, and plays any side that a variant leaves to the {@linkplain
   *     PresentationBuilder#computer computer}
   */
  public Presentation<Board, Cell> presentation(Opponent<Board, Cell> opponent) {
    return InARowLooks.of(this, opponent);
  }

  @Override
  public Board start() {
    return new Board(Grid.filled(width, height, Mark.EMPTY), 0, List.of());
  }

  /** Returns the empty cells, in reading order; none once the game is over. */
  @Override
  public List<Cell> moves(Board board) {
    if (status(board).isOver()) {
      return List.of();
    }
    List<Cell> empty = new ArrayList<>(board.emptyCells());
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (board.marks().get(x, y) == Mark.EMPTY) {
          empty.add(new Cell(x, y));
        }
      }
    }
    return Collections.unmodifiableList(empty);
  }

  /**
   * Places the mover's mark, with the event {@link Marked}, or refuses with a {@link
   * InARowRefusal}.
   */
  @Override
  public Step<Board> play(Board board, Cell cell) {
    if (status(board).isOver()) {
      return Step.refused(InARowRefusal.GAME_OVER);
    }
    if (!board.marks().contains(cell)) {
      return Step.refused(InARowRefusal.OFF_BOARD);
    }
    if (board.marks().get(cell) != Mark.EMPTY) {
      return Step.refused(InARowRefusal.TAKEN);
    }
    Mark mark = board.nextMark();
    Grid<Mark> marks = board.marks().with(cell, mark);
    Board next = new Board(marks, board.placed() + 1, runsThrough(cell, mark, marks));
    return Step.to(next, List.of(new Marked(cell, mark)));
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public Status status(Board board) {
    Grid<Mark> marks = board.marks();
    if (marks.width() != width || marks.height() != height) {
      throw new IllegalArgumentException(
          "a board of " + marks.width() + " by " + marks.height() + " is not of " + this);
    }
    return board.status();
  }

  /** Returns {@code tic-tac-toe} if the run is three, and otherwise {@code five-in-a-row}. */
  @Override
  public String id() {
    return run == 3 ? "tic-tac-toe" : "five-in-a-row";
  }

  @Override
  public Settings settings() {
    return Settings.empty()
        .with("width", width)
        .with("height", height)
        .with("run", run)
        .with("exact", exact);
  }

  @Override
  public String format(Cell cell) {
    return cell.toString();
  }

  @Override
  public Cell parse(String text) {
    return Cell.parse(text);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof InARow that && settings().equals(that.settings());
  }

  @Override
  public int hashCode() {
    return settings().hashCode();
  }

  /** Returns the rules in words, such as {@code exactly 5 in a row on 15 by 15}. */
  @Override
  public String toString() {
    return (exact ? "exactly " : "") + run + " in a row on " + width + " by " + height;
  }

  private List<Cell> runsThrough(Cell cell, Mark mark, Grid<Mark> marks) {
    List<Cell> winning = List.of();
    for (Axis axis : Axis.ALL) {
      int behind = reach(marks, cell, mark, -axis.dx, -axis.dy);
      int ahead = reach(marks, cell, mark, axis.dx, axis.dy);
      int length = behind + 1 + ahead;
      if (exact ? length == run : length >= run) {
        List<Cell> more = new ArrayList<>(winning);
        for (int step = -behind; step <= ahead; step++) {
          more.add(cell.plus(step * axis.dx, step * axis.dy));
        }
        winning = more.stream().distinct().sorted().toList();
      }
    }
    return winning;
  }

  /** Counts the like marks that follow a cell, up to a run: more would change nothing. */
  private int reach(Grid<Mark> marks, Cell from, Mark mark, int dx, int dy) {
    int count = 0;
    int x = from.x() + dx;
    int y = from.y() + dy;
    while (count < run && marks.contains(x, y) && marks.get(x, y) == mark) {
      count++;
      x += dx;
      y += dy;
    }
    return count;
  }
}
