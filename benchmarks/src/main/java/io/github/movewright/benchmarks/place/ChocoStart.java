package io.github.movewright.benchmarks.place;

import io.github.movewright.grid.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * A {@link Start} for Choco, in two models. Both use global constraints in place of one constraint
 * a pair, through a fact that the placer is not told: two cells are more than 2 apart just when the
 * crosses of five cells around them do not overlap.
 */
final class ChocoStart {
  private final Start start;
  private final Model model = new Model();
  private final int[] ring;
  private final int[] inner;
  private final IntVar[] players;
  private final Supplier<IntStream> treasures;

  ChocoStart(Start start, boolean variableForEachCell) {
    this.start = start;
    ring = start.floor.stream().filter(start.inner.negate()).mapToInt(this::number).toArray();
    inner = start.floor.stream().filter(start.inner).mapToInt(this::number).toArray();
    players = model.intVarArray(Start.PLAYERS, ring);
    keepPlayersApart();
    treasures = variableForEachCell ? modelCells() : modelItems();
  }

  boolean solve() {
    return model.getSolver().solve();
  }

  void check() {
    start.check(cells(Arrays.stream(players).mapToInt(IntVar::getValue)), cells(treasures.get()));
  }

  private void keepPlayersApart() {
    Tuples allowed = new Tuples(true);
    for (int one : ring) {
      for (int other : ring) {
        if (Start.suitPlayers(cell(one), cell(other))) {
          allowed.add(one, other);
        }
      }
    }
    for (int i = 0; i < players.length; i++) {
      for (int j = 0; j < i; j++) {
        model.table(players[i], players[j], allowed, "CT+").post();
      }
    }
  }

  private Supplier<IntStream> modelItems() {
    IntVar[] chests = model.intVarArray(start.treasures, inner);
    IntVar[] items = Stream.concat(Stream.of(players), Stream.of(chests)).toArray(IntVar[]::new);
    IntVar[] covered =
        Stream.of(items)
            .flatMap(item -> cross(0).mapToObj(offset -> model.offset(item, offset)))
            .toArray(IntVar[]::new);
    model.allDifferent(covered, "FC").post();
    model.getSolver().setSearch(Search.minDomLBSearch(items));
    return () -> Stream.of(chests).mapToInt(IntVar::getValue);
  }

  private Supplier<IntStream> modelCells() {
    BoolVar[] taken = new BoolVar[ring[ring.length - 1] + start.width + 1];
    for (int cell : inner) {
      taken[cell] = model.boolVar();
    }
    for (int cell : ring) {
      taken[cell] = model.boolVar();
      for (IntVar player : players) {
        model.arithm(model.isEq(player, cell), "<=", taken[cell]).post();
      }
    }
    for (Cell centre : start.floor) {
      Stream<BoolVar> near = cross(number(centre)).mapToObj(cell -> taken[cell]);
      model.sum(near.filter(Objects::nonNull).toArray(BoolVar[]::new), "<=", 1).post();
    }
    BoolVar[] chests = IntStream.of(inner).mapToObj(cell -> taken[cell]).toArray(BoolVar[]::new);
    model.sum(chests, "=", start.treasures).post();
    model.getSolver().setSearch(Search.minDomLBSearch(players), Search.inputOrderUBSearch(chests));
    return () -> IntStream.of(inner).filter(cell -> taken[cell].getValue() == 1);
  }

  private IntStream cross(int centre) {
    return IntStream.of(centre, centre - 1, centre + 1, centre - start.width, centre + start.width);
  }

  private List<Cell> cells(IntStream numbers) {
    return numbers.mapToObj(this::cell).toList();
  }

  private Cell cell(int number) {
    return new Cell(number % start.width, number / start.width);
  }

  private int number(Cell cell) {
    return cell.y() * start.width + cell.x();
  }
}
