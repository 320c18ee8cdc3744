package io.github.movewright.player.cli;

import io.github.movewright.river.Bank;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.Solution;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Draws a solution as text: the banks in columns, with water and the boat between them. */
final class RiverPicture<T> {
  private static final int PAGE_WIDTH = 79;
  private static final String MARGIN = "     ";
  private static final String WATER = " ~~~~~~~ ";
  private static final String BOAT_ON_THE_LEFT = " \\_/~~~~ ";
  private static final String BOAT_ON_THE_RIGHT = " ~~~~\\_/ ";

  private final River<T> river;
  private final List<Bank> banks;
  private final int width;

  RiverPicture(River<T> river) {
    this.river = river;
    banks = river.banks();
    int room = (PAGE_WIDTH - MARGIN.length() - WATER.length() * (banks.size() - 1)) / banks.size();
    width = Math.min(room, Columns.width(river.describe(river.cast())));
  }

  void draw(Solution<Banks<T>, Crossing<T>> solution, Consumer<String> out) {
    out.accept(MARGIN + "At the start:");
    draw(solution.states().get(0), out);
    for (int done = 1; done <= solution.moves().size(); done++) {
      Banks<T> after = solution.states().get(done);
      String number = done + ". ";
      String margin = " ".repeat(Math.max(MARGIN.length() - number.length(), 0)) + number;
      out.accept(
          margin
              + "To the "
              + after.boat()
              + ": "
              + river.describe(solution.moves().get(done - 1).crew()));
      draw(after, out);
    }
  }

  private void draw(Banks<T> state, Consumer<String> out) {
    List<List<String>> columns = banks.stream().map(bank -> wrapped(state.on(bank))).toList();
    int height = columns.stream().mapToInt(List::size).max().orElseThrow();
    for (int row = 0; row < height; row++) {
      StringBuilder line = new StringBuilder(MARGIN);
      for (int column = 0; column < banks.size(); column++) {
        String text = row < columns.get(column).size() ? columns.get(column).get(row) : "";
        String padding = " ".repeat(Math.max(width - Columns.width(text), 0));
        line.append(column == 0 ? padding + text : water(state, row, column) + text + padding);
      }
      out.accept(line.toString().stripTrailing());
    }
    if (!state.memories().isEmpty()) {
      String memories =
          state.memories().stream()
              .map(String::valueOf)
              .collect(Collectors.joining("; ", "(", ")"));
      Columns.wrap(memories, PAGE_WIDTH - MARGIN.length())
          .forEach(line -> out.accept(MARGIN + line));
    }
    out.accept("");
  }

  /** Returns the stretch to the left of a bank. At the island the boat lies on the near side. */
  private String water(Banks<T> state, int row, int column) {
    if (row == 0 && state.boat() == banks.get(column)) {
      return BOAT_ON_THE_RIGHT;
    }
    return row == 0 && column == 1 && state.boat() == Bank.NEAR ? BOAT_ON_THE_LEFT : WATER;
  }

  private List<String> wrapped(Group<T> group) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (T member : group.distinct()) {
      String name = river.describe(Group.<T>empty().plus(member, group.count(member)));
      if (line.isEmpty()) {
        line = name;
      } else if (Columns.width(line + ", " + name) <= width) {
        line = String.join(", ", line, name);
      } else {
        lines.add(line);
        line = name;
      }
    }
    lines.add(line);
    return lines;
  }
}
