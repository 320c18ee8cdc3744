package io.github.movewright.benchmarks.path;

import com.github.tommyettinger.gand.Connection;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.path.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The first step to the nearest of 4 goals, for 256 seeded queries on a walled field. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first
public class FirstStepBenchmark {
  private static final int WIDTH = 21;
  private static final int HEIGHT = 11;

  private final List<Query> queries = new ArrayList<>();
  private Pathfinder paths;
  private GandPeer peer;
  private Connection<PointI2> lastEdge;
  private int steps;

  @Setup
  public void prepare() {
    Random random = new Random(21);
    Terrain terrain =
        Terrain.of(
            WIDTH,
            HEIGHT,
            (x, y) -> x % (WIDTH - 1) != 0 && y % (HEIGHT - 1) != 0 && random.nextInt(6) > 0);
    paths = Pathfinder.of(terrain, Movement.FOUR_WAY);
    peer = new GandPeer(new Course(terrain, List.of()).glyphs(), MoveRules.FOUR_WAY);
    while (queries.size() < 256) {
      List<Cell> cells =
          Stream.generate(() -> new Cell(random.nextInt(WIDTH), random.nextInt(HEIGHT)))
              .filter(terrain::isOpen)
              .distinct()
              .limit(5)
              .toList();
      Query query = new Query(cells.get(0), List.copyOf(cells.subList(1, 5)));
      paths
          .nearest(query.start, query.goals)
          .found()
          .ifPresent(
              route -> {
                PointI2 step = firstStep(query);
                Agreement.require("the steps", route.steps(), steps);
                Route rest = paths.nearest(peer.cell(step), query.goals).orElseThrow();
                Agreement.require("the steps after the first", steps - 1, rest.steps());
                queries.add(query);
              });
    }
  }

  @Benchmark
  @Row(value = "First steps towards the nearest of 4 goals", against = "gand")
  public void ours(Blackhole sink) {
    for (Query query : queries) {
      sink.consume(paths.firstStep(query.start, query.goals).orElseThrow());
    }
  }

  @Benchmark
  @Baseline("gand")
  public void gand(Blackhole sink) {
    for (Query query : queries) {
      sink.consume(firstStep(query));
    }
  }

  private PointI2 firstStep(Query query) {
    peer.graph
        .algorithms()
        .breadthFirstSearch(
            query.from,
            step -> {
              if (query.isGoal[step.vertex().y * WIDTH + step.vertex().x]) {
                lastEdge = (Connection<PointI2>) step.edge();
                steps = step.depth();
                step.terminate();
              }
            });
    Connection<PointI2> edge = lastEdge;
    for (int step = steps; step > 1; step--) {
      edge = edge.getNodeA().getConnection();
    }
    return edge.getB();
  }

  /** One query in the forms that both sides take. The peer's goals are a ready-made table. */
  private static final class Query {
    final Cell start;
    final List<Cell> goals;
    final PointI2 from;
    final boolean[] isGoal = new boolean[WIDTH * HEIGHT];

    Query(Cell start, List<Cell> goals) {
      this.start = start;
      this.goals = goals;
      from = new PointI2(start.x(), start.y());
      goals.forEach(goal -> isGoal[goal.y() * WIDTH + goal.x()] = true);
    }
  }
}
