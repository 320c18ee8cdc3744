package io.github.movewright.puzzles.released;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.River;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import io.github.movewright.search.Strategy;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Of equally good solutions, a search picks the one that it picked in the release. */
class SolutionsTest {
  private final Recording recording = new Recording();

  @Test
  void rivers() {
    Rivers.ids().stream()
        .limit(8)
        .forEach(
            id ->
                solve(id, Rivers.from(id, Catalogue.find(id).orElseThrow().playable().defaults())));
    solve("12 missionaries", Rivers.missionaries(12, 12, 4));
    solve("200 missionaries", Rivers.missionaries(200, 190, 6));
    solve("5 couples", Rivers.couples(5, 3));
    for (River.DirectTrips direct : River.DirectTrips.values()) {
      solve("island " + direct, Rivers.couples(4, 2, direct));
    }
    solve("6 walkers", Rivers.bridge(1, 2, 2, 5, 5, 9));
    solve("star", Rivers.conflicts("a-b,a-c,a-d,e", 3));
    solve("by hand", HandPlay.of(Rivers.wolfGoatCabbage()));
    recording.assertSameAs("solutions-rivers.txt");
  }

  @Test
  void statesOfTheUsersOwn() {
    Cell goal = new Cell(6, 5);
    Solver<Cell, Cell> solver =
        Solver.of(
            new Cell(0, 0),
            cell ->
                Stream.of(Direction.values())
                    .map(cell::step)
                    .filter(Grid.filled(8, 8, 0)::contains)
                    .toList(),
            goal::equals);
    ask("walk", solver, Cell::toString);
    ask("walk with a key", solver.withKey(Cell::toString), Cell::toString);
    ask(
        "walk with an estimate",
        solver.withEstimate(cell -> Math.abs(6 - cell.x()) + Math.abs(5 - cell.y())),
        Cell::toString);
    recording.assertSameAs("solutions-walk.txt");
  }

  @Test
  void theQuestionsOfVersion11() {
    for (River<?> river : List.of(Rivers.family(), Rivers.tiredRowers(), Rivers.dayAndNight())) {
      askMore(river);
    }
    recording.assertSameAs("1.1/solutions.txt");
  }

  private <S, M> void solve(String name, NotatedGame<S, M> game) {
    ask(name, Solver.of(game), game::format);
  }

  private <S, M> void ask(String name, Solver<S, M> solver, Function<M, String> format) {
    Function<Solution<S, M>, String> moves =
        found -> String.join("; ", found.moves().stream().map(format).toList());
    recording.add(name, Recording.show(solver.countShortest(), count -> count + " shortest"));
    recording.add("  shortest", Recording.show(solver.shortest(), moves));
    recording.add("  cheapest", Recording.show(solver.cheapest(), moves));
    recording.add(
        "  cheapest by letters",
        Recording.show(solver.cheapest(move -> 1L + format.apply(move).chars().sum() % 2), moves));
    solver.allShortest().limit(4).forEach(found -> recording.add("  all", moves.apply(found)));
    List<S> states = solver.shortest().found().map(Solution::states).orElse(List.of());
    recording.add(
        "  hints",
        states.stream()
            .limit(4)
            .map(state -> Recording.show(solver.from(state).hint(), format))
            .toList());
  }

  private <S, M> void askMore(NotatedGame<S, M> game) {
    Solver<S, M> solver = Solver.of(game);
    Function<Solution<S, M>, Object> moves =
        found -> found.moves().stream().map(game::format).toList();
    solve(game.id(), game);
    recording.add("  any", Recording.show(solver.any(), moves));
    recording.add(
        "  deepening",
        Recording.show(solver.withStrategy(Strategy.ITERATIVE_DEEPENING).cheapest(), moves));
  }
}
