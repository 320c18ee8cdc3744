package io.github.movewright.benchmarks.logic;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.extension.TuplesFactory;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/**
 * Choco's model of a sheet, written from the puzzle's rules and not from ours: sums of booleans,
 * allDifferent with arc consistency, and a table for what is seen along a line of towers.
 */
final class ChocoPuzzle {
  /** The tables are made once for all puzzles, which spares Choco work that we do each time. */
  private static final Map<List<Integer>, Tuples> VIEWS = new HashMap<>();

  private final Model model = new Model();
  private final Map<Cell, IntVar> cells = new LinkedHashMap<>();
  private final Sheet sheet;

  ChocoPuzzle(Genre<?> genre, Sheet sheet, boolean smallestDomainFirst) {
    this.sheet = sheet;
    switch (genre.toString()) {
      case "light-up" -> lightUp();
      case "binary" -> binary();
      case "stars" -> stars();
      case "towers" -> towers();
      default -> sudoku();
    }
    if (smallestDomainFirst) {
      model.getSolver().setSearch(Search.minDomLBSearch(cells.values().toArray(IntVar[]::new)));
    }
  }

  /** Returns the only solution in reading order, or nothing if there is none or another. */
  List<Integer> onlySolution() {
    Solver solver = model.getSolver();
    List<Integer> values =
        solver.solve() ? cells.values().stream().map(IntVar::getValue).toList() : List.of();
    boolean unique = !values.isEmpty() && !solver.solve();

    return unique ? values : List.of();
  }

  private void lightUp() {
    variables(0, 1);
    for (Cell cell : cells.keySet()) {
      List<Cell> seen = new ArrayList<>(List.of(cell));
      for (Direction way : Direction.values()) {
        List<Cell> ahead = sheet.ray(cell, way).stream().takeWhile(cells::containsKey).toList();
        seen.addAll(ahead);
        if (way.dx() + way.dy() > 0
            && !ahead.isEmpty()
            && !cells.containsKey(cell.step(way.opposite()))) {
          model.sum(at(Stream.concat(Stream.of(cell), ahead.stream()).toList()), "<=", 1).post();
        }
      }
      model.sum(at(seen), ">=", 1).post();
    }
    sheet
        .clues()
        .forEach(
            (wall, text) -> {
              List<Cell> beside =
                  Stream.of(Direction.values()).map(wall::step).filter(cells::containsKey).toList();
              model.sum(at(beside), "=", Integer.parseInt(text)).post();
            });
  }

  private void binary() {
    variables(0, 1);
    for (List<Cell> line : sheet.lines().values()) {
      model.sum(at(line), "=", line.size() / 2).post();
      for (int first = 0; first + 3 <= line.size(); first++) {
        model.sum(at(line.subList(first, first + 3)), ">=", 1).post();
        model.sum(at(line.subList(first, first + 3)), "<=", 2).post();
      }
    }
  }

  private void stars() {
    variables(0, 1);
    Stream.concat(sheet.lines().values().stream(), sheet.regions().stream())
        .forEach(group -> model.sum(at(group), "=", sheet.size() < 10 ? 1 : 2).post());
    for (Cell cell : cells.keySet()) {
      if (cells.containsKey(cell.plus(1, 1))) {
        model
            .sum(at(List.of(cell, cell.plus(1, 0), cell.plus(0, 1), cell.plus(1, 1))), "<=", 1)
            .post();
      }
    }
  }

  private void towers() {
    latinSquare();
    sheet
        .clues()
        .forEach(
            (place, text) -> {
              IntVar[] line =
                  at(
                      Stream.of(Direction.values())
                          .flatMap(way -> sheet.ray(place, way).stream())
                          .toList());
              model
                  .table(
                      line,
                      VIEWS.computeIfAbsent(
                          List.of(line.length, Integer.valueOf(text)), ChocoPuzzle::views))
                  .post();
            });
  }

  private void sudoku() {
    latinSquare();
    PlainSudoku.boxes().forEach(box -> model.allDifferent(at(box), "AC").post());
  }

  private void latinSquare() {
    variables(1, sheet.size());
    sheet.lines().values().forEach(line -> model.allDifferent(at(line), "AC").post());
  }

  private void variables(int least, int most) {
    for (Cell cell : sheet.cells()) {
      String given = sheet.givens().get(cell);
      if (given != null) {
        cells.put(
            cell,
            most == 1 ? model.boolVar(given.equals("1")) : model.intVar(Integer.parseInt(given)));
      } else if (sheet.board().get(cell) != '#') {
        cells.put(cell, most == 1 ? model.boolVar() : model.intVar(least, most, false));
      }
    }
  }

  private IntVar[] at(List<Cell> some) {
    return some.stream().map(cells::get).toArray(IntVar[]::new);
  }

  private static Tuples views(List<Integer> sizeAndCount) {
    int size = sizeAndCount.get(0);
    return TuplesFactory.generateTuples(
        heights -> {
          int seen = 0;
          int used = 0;
          for (int height : heights) {
            seen += 1 << height > used ? 1 : 0;
            used |= 1 << height;
          }
          return Integer.bitCount(used) == size && seen == sizeAndCount.get(1);
        },
        true,
        new Model().intVarArray(size, 1, size));
  }
}
