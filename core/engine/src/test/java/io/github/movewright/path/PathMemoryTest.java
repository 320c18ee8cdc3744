package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.SmallJvm;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The pathfinder in a heap of 64 MB, on a map whose tables take a quarter of it. */
@Tag("slow")
class PathMemoryTest {
  static final class Crowd {
    public static void main(String[] args) throws Exception {
      Terrain terrain = Terrain.of(1024, 1024, (x, y) -> x != 512 || y == 1023);
      Pathfinder paths = Pathfinder.of(terrain, Movement.EIGHT_WAY);
      Callable<Answer<Route>> query = () -> paths.shortest(new Cell(0, 0), new Cell(1023, 0));
      List<FutureTask<Answer<Route>>> crowd =
          Stream.generate(() -> new FutureTask<>(query)).limit(8).toList();
      crowd.forEach(task -> new Thread(task).start());
      for (FutureTask<Answer<Route>> task : crowd) {
        System.out.println(task.get());
      }
      System.out.println("alone: " + query.call());
      System.out.println("prepared: " + paths.prepared().isPrepared());
      List<byte[]> ballast = Stream.generate(() -> new byte[1 << 16]).limit(830).toList();
      System.out.println(
          "idle tables gave way to " + ballast.size() / 16 + " MB of " + paths.movement());
    }
  }

  @Test
  void threadsAreAnsweredOrStoppedAndIdleTablesGiveWay() throws IOException, InterruptedException {
    List<String> lines = SmallJvm.run(Crowd.class);

    assertThat(lines.subList(0, 8))
        .allMatch(line -> line.startsWith("found") || line.matches("stopped.*memory.*"));
    assertThat(lines.subList(8, lines.size()))
        .containsExactly(
            "alone: found: 0,0 to 1023,0 in 2048 steps",
            "prepared: false",
            "idle tables gave way to 51 MB of EIGHT_WAY");
  }
}
