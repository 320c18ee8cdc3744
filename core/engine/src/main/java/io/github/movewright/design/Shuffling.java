package io.github.movewright.design;

import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.List;

/** The default way to draw and change a picture, which keeps the count of each symbol. */
final class Shuffling {
  private final Grid<Character> example;
  private final List<Cell> free;

  Shuffling(Grid<Character> example, char ground) {
    this.example = example;
    char corner = example.get(0, 0);
    boolean isFramed =
        corner != ground
            && example.cells().filter(this::isOnEdge).allMatch(cell -> example.get(cell) == corner);
    free = example.cells().filter(cell -> !isFramed || !isOnEdge(cell)).toList();
    if (free.stream().map(example::get).distinct().count() < 2) {
      throw new IllegalArgumentException("an example needs two different symbols to shuffle");
    }
  }

  Grid<Character> draw(Dice dice) {
    List<Cell> from = dice.shuffled(free);
    Grid<Character> picture = example;
    for (int index = 0; index < free.size(); index++) {
      picture = picture.with(free.get(index), example.get(from.get(index)));
    }
    return picture;
  }

  Grid<Character> change(Grid<Character> picture, Dice dice) {
    Cell one = dice.pick(free);
    char symbol = picture.get(one);
    Cell other = dice.pick(free.stream().filter(cell -> picture.get(cell) != symbol).toList());
    return picture.with(one, picture.get(other)).with(other, symbol);
  }

  private boolean isOnEdge(Cell cell) {
    return Math.min(cell.x(), cell.y()) == 0
        || cell.x() == example.width() - 1
        || cell.y() == example.height() - 1;
  }
}
