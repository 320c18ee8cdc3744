package io.github.movewright.web;

import io.github.movewright.design.LevelFormat;
import io.github.movewright.design.LevelPack;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import io.github.movewright.place.CellRules;
import io.github.movewright.place.Placer;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results that must be the same in a page as on the JVM: each engine's. */
final class Facts {
  private Facts() {}

  static List<String> all() {
    return Stream.of(routes(), searches(), states(), pack(), saved())
        .flatMap(List::stream)
        .map(String::valueOf)
        .toList();
  }

  private static List<Object> routes() {
    List<Object> routes = new ArrayList<>();
    Terrain plain = Terrain.of(70, 40, (x, y) -> x % 6 != 3 || (x + y) % 9 < 2);
    Terrain hilly = Terrain.ofCosts(70, 40, (x, y) -> 1 + (x * y) % 3);
    for (Terrain terrain : List.of(plain, hilly)) {
      for (Movement movement : Movement.values()) {
        Pathfinder finder = Pathfinder.of(terrain, movement);
        routes.add(finder.shortest(new Cell(0, 0), new Cell(68, 38)).orElseThrow().cells());
        routes.add(finder.firstStep(new Cell(35, 21), List.of(new Cell(40, 14))).orElseThrow());
      }
    }
    return routes;
  }

  private static List<Object> pack() {
    LevelFormat<Samples.Reach> format =
        LevelFormat.of(picture -> new Samples.Reach(picture.width())).with('.', "floor");
    return List.of(
        format.resource("rows.txt").levels().stream().map(LevelPack.Entry::game).toList());
  }

  /** The check of a saved game looks into its states, so that has to see the same in a page. */
  private static List<Object> saved() {
    Match<List<Object>, Integer> match = Match.of(new Hoard(-7_000_000_000_000_000_001L));
    match.play(2);
    return List.of(match.toText().replace('\n', ' '));
  }

  private record Hoard(long seed) implements Game<List<Object>, Integer> {
    @Override
    public List<Object> start() {
      return List.of(
          new Lit(Set.of(new Pos(1, 2), new Pos(3, 4)), seed),
          Chance.seeded(seed),
          Map.of('c', -0.1, Movement.values()[0], Optional.of(new Cell(2, 1))),
          Grid.of(2, 2, cell -> cell.x() == 0),
          "4137 2");
    }

    @Override
    public List<Integer> moves(List<Object> hoard) {
      return List.of(1, 2);
    }

    @Override
    public Step<List<Object>> play(List<Object> hoard, Integer more) {
      return Step.to(List.of(hoard, more));
    }

    @Override
    public Status status(List<Object> hoard) {
      return Status.playing();
    }
  }

  private record Pos(int x, int y) {}

  private record Lit(Set<Pos> lamps, long level) {}

  private record Board(int[] tiles) {}

  /** The solver looks into records: to hash them, and to find the slips in them. */
  private static List<Object> states() {
    int[] compared = {0};
    Solver<Lit, Lit> lighting =
        Solver.of(
            new Lit(Set.of(), 1),
            lit -> IntStream.range(0, 12).mapToObj(at -> withLamp(lit, at, compared)).toList(),
            lit -> false);
    return List.of(
        lighting.table().orElseThrow().size(),
        // With the sets' own hashes, they are compared over a million times.
        compared[0] < 200_000,
        slipOf(board -> new Board(board.tiles.clone()), 1000),
        slipOf(
            board -> {
              board.tiles[0]++;
              return board;
            },
            10));
  }

  private static Lit withLamp(Lit lit, int at, int[] compared) {
    Set<Pos> lamps =
        new HashSet<>(lit.lamps) {
          @Override
          public boolean equals(Object other) {
            compared[0]++;
            return super.equals(other);
          }

          @Override
          public int hashCode() {
            return super.hashCode();
          }
        };
    lamps.add(new Pos(at % 4, at / 4));
    return new Lit(lamps, lit.level);
  }

  private static String slipOf(UnaryOperator<Board> play, int mostStates) {
    try {
      return Solver.of(
              new Board(new int[] {1, 2}), board -> List.of(play.apply(board)), board -> false)
          .within(Limits.states(mostStates))
          .shortest()
          .toString();
    } catch (IllegalStateException slip) {
      // A page does not know the names of a record's components.
      return slip.getMessage().replace("tiles=", "");
    }
  }

  private static List<Object> searches() {
    InARow game = InARow.of(5, 5, 4);
    Limits limits = Limits.states(5000);
    Placer<String, Cell> placer =
        Placer.<String, Cell>builder(Grid.filled(9, 9, 0).cells().toList())
            .add("tree", 4)
            .pair("apart", item -> true, item -> true, CellRules.apartAtLeast(6))
            .build();
    return List.of(
        Chance.seeded(7).dice().shuffled(IntStream.range(0, 9).boxed().toList()),
        placer.random(7).orElseThrow().asMap(),
        placer.count().orElseThrow(),
        Solver.of(new Samples.Reach(77)).cheapest(String::length).orElseThrow().moves(),
        AlphaBeta.of(game).within(limits).choose(game.start()).orElseThrow().move(),
        MonteCarlo.of(game, 7).within(limits).choose(game.start()).orElseThrow().move(),
        Samples.levels().stream().map(level -> level.game().goal()).toList());
  }
}
