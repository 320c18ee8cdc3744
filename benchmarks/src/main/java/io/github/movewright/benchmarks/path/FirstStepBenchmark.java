package io.github.movewright.benchmarks.path;

import com.github.tommyettinger.gand.Path;
import com.github.tommyettinger.gdcrux.PointI2;
import java.util.ArrayList;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import io.github.movewright.path.DistanceField;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** The first step to the nearest of 4 goals, for 256 seeded queries on a walled field. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first
public class FirstStepBenchmark {
  private static final int WIDTH = 21;
  private static final int HEIGHT = 11;

  private final List<Query> queries = new ArrayList<>();
  private Pathfinder paths;
  private GandPeer peer;
  private Path<PointI2> found;

  @Setup
  public void prepare() {
    Random random = new Random(21);
    Terrain terrain =
        Terrain.of(
            WIDTH,
            HEIGHT,
            (x, y) -> x % (WIDTH - 1) != 0 && y % (HEIGHT - 1) != 0 && random.nextInt(6) > 0);
    paths = Pathfinder.of(terrain, Movement.FOUR_WAY);
    peer = new GandPeer(new Course(terrain, List.of()).glyphs(), Movement.FOUR_WAY);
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
                Agreement.require("the steps", route.steps(), search(query).size() - 1);
                queries.add(query);
              });
    }
  }

  @Benchmark
  @Row(value = "First steps to the nearest of 4 goals, 21 by 11", against = "gand", target = 4)
  public void ours(Blackhole sink) {
    for (Query query : queries) {
      sink.consume(paths.firstStep(query.start, query.goals).orElseThrow());
    }
  }

  @Benchmark
  public void gand(Blackhole sink) {
    for (Query query : queries) {
      sink.consume(search(query).get(1));
    }
  }

  private Path<PointI2> search(Query query) {
    peer.graph
        .algorithms()
        .breadthFirstSearch(
            query.from,
            step -> {
              if (query.isGoal[step.vertex().y * WIDTH + step.vertex().x]) {
                found = step.createPath();
                step.terminate();
              }
            });
    return found;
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
