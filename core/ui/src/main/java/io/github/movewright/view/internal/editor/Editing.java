package io.github.movewright.view.internal.editor;

import io.github.movewright.design.LevelFormat;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The rules of editing a picture, which never ends. */
record Editing(String id, LevelFormat<?> format, Grid<Character> start, Settings settings)
    implements NotatedGame<Grid<Character>, Edit> {
  @Override
  public Step<Grid<Character>> play(Grid<Character> picture, Edit edit) {
    if (edit instanceof Edit.Paint paint) {
      return picture.contains(paint.cell()) && format.symbols().containsKey(paint.symbol())
          ? Step.to(painted(picture, paint))
          : Step.refused("there is no such cell or symbol");
    }
    return switch ((Edit.Tool) edit) {
      case WIDER -> widened(picture, 1, false);
      case NARROWER -> widened(picture, -1, false);
      case TALLER -> widened(flipped(picture), 1, true);
      case SHORTER -> widened(flipped(picture), -1, true);
      case CLEAR -> Step.to(picture.map(any -> ground()));
    };
  }

  @Override
  public List<Edit> moves(Grid<Character> picture) {
    List<Edit> edits = new ArrayList<>(legalAmong(picture, List.of(Edit.Tool.values())));
    for (char symbol : format.symbols().keySet()) {
      picture.cells().forEach(cell -> edits.add(new Edit.Paint(cell, symbol)));
    }
    return edits;
  }

  @Override
  public Status status(Grid<Character> picture) {
    return Status.playing();
  }

  @Override
  public int players() {
    return 1;
  }

  @Override
  public String format(Edit edit) {
    return edit.toString();
  }

  @Override
  public Edit parse(String text) {
    return Edit.parse(text);
  }

  private char ground() {
    return format.symbols().keySet().iterator().next();
  }

  /** What a level has only one of moves to where it is painted. */
  private Grid<Character> painted(Grid<Character> picture, Edit.Paint paint) {
    char symbol = paint.symbol();
    Grid<Character> rest =
        format.isSingle(symbol) ? picture.map(old -> old == symbol ? ground() : old) : picture;
    return rest.with(paint.cell(), symbol);
  }

  /**
   * Adds or drops the last column. A wall along that edge moves with it, so a frame stays closed.
   */
  private Step<Grid<Character>> widened(Grid<Character> picture, int by, boolean isFlipped) {
    int width = picture.width() + by;
    if (width < 1 || width > LevelFormat.LONGEST_SIDE) {
      return Step.refused("a level is 1 to " + LevelFormat.LONGEST_SIDE + " cells across");
    }
    int last = picture.width() - 1;
    char edge = picture.get(last, 0);
    boolean isWall =
        edge != ground()
            && picture.height() > 2
            && IntStream.range(0, picture.height()).allMatch(y -> picture.get(last, y) == edge);
    Grid<Character> next =
        Grid.of(
            width,
            picture.height(),
            cell -> {
              if (isWall && cell.x() == width - 1) {
                return edge;
              }
              if (isWall && cell.x() == last) {
                return isAll(picture, cell.y(), edge) ? edge : ground();
              }
              return cell.x() > last ? ground() : picture.get(cell);
            });
    return Step.to(isFlipped ? flipped(next) : next);
  }

  private static boolean isAll(Grid<Character> picture, int y, char symbol) {
    return IntStream.range(0, picture.width()).allMatch(x -> picture.get(x, y) == symbol);
  }

  private static Grid<Character> flipped(Grid<Character> picture) {
    return Grid.of(
        picture.height(), picture.width(), cell -> picture.get(new Cell(cell.y(), cell.x())));
  }
}
