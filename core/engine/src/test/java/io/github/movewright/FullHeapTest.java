package io.github.movewright;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import io.github.movewright.place.Placer;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A search answers for its own memory, whatever else is in the heap. Each case has its own JVM. */
@Tag("slow")
class FullHeapTest {
  static final class AfterAnEndlessSearch {
    public static void main(String[] args) throws IOException {
      River<String> river = River.builder(Group.of("Ann", "Bo")).seats(2).build();
      var match = Match.of(river);
      match.play(Crossing.of(Group.of("Ann")));

      print(Solver.of(0L, n -> List.of(n + 1), n -> n < 0).shortest());
      print(countTo(20_000));
      System.out.println(MatchReader.of(river).parse(match.toText()).position());
      print(searchThatTellsOfNoMemory());
      print(countTo(200_000));
    }

    private static Answer<?> searchThatTellsOfNoMemory() {
      Budget budget = Limits.none().start();
      List<long[]> states = new ArrayList<>();
      while (budget.spend()) {
        states.add(new long[100]);
      }
      return states.size() < 40_000 ? new Answer.Impossible<>("far too soon") : budget.stopped();
    }
  }

  static final class InALargeApplication {
    public static void main(String[] args) {
      List<byte[]> application = new ArrayList<>();
      while (application.size() < 213 * 64) {
        application.add(new byte[1 << 14]);
      }
      for (int search = 0; search < 40; search++) {
        print(countTo(20_000));
      }
      System.out.println(application.size() / 64);
    }
  }

  /** The application takes most of the heap while streams are open and a save is being loaded. */
  static final class InAGrowingApplication {
    public static void main(String[] args) throws IOException {
      List<Integer> spots = IntStream.range(0, 30).boxed().toList();
      var stream = Placer.<String, Integer>builder(spots).add("coin", 3).build().all().iterator();
      IntStream.range(0, 2_000).forEach(placement -> stream.next());
      Cell goal = new Cell(6, 6);
      var walks =
          Solver.of(new Cell(0, 0), at -> List.of(at.plus(1, 0), at.plus(0, 1)), goal::equals)
              .allShortest()
              .iterator();
      IntStream.range(0, 400).forEach(walk -> walks.next());
      River<String> river = River.builder(Group.of("Ann", "Bo")).seats(2).build();
      var match = Match.of(river);
      IntStream.range(0, 2_000).forEach(trip -> match.play(Crossing.of(Group.of("Ann"))));
      String saved = match.toText();
      List<byte[]> application = new ArrayList<>();
      var reader =
          MatchReader.of(
              river.id(),
              settings -> {
                print(countTo(20_000));
                IntStream.range(0, 54 * 64).forEach(block -> application.add(new byte[1 << 14]));
                return river;
              });

      System.out.println(reader.parse(saved).position());
      System.out.println(2_000 + countRest(stream));
      System.out.println(400 + countRest(walks));
      System.out.println(application.size() / 64 + " MB");
    }

    private static int countRest(Iterator<?> stream) {
      int count = 0;
      for (; stream.hasNext(); stream.next()) {
        count++;
      }
      return count;
    }
  }

  static final class AmidGarbage {
    public static void main(String[] args) {
      Budget budget = Limits.none().start();
      print(budget.run(() -> fill(budget)));
    }

    private static Answer<Boolean> fill(Budget budget) {
      List<long[]> states = new ArrayList<>();
      List<byte[]> garbage = new ArrayList<>(List.of(new byte[0]));
      while (budget.spend() && states.add(new long[100])) {
        budget.keep(states.get(states.size() - 1));
        garbage.set(0, new byte[30_000]);
      }
      return states.size() < 50_000 ? new Answer.Impossible<>("far too soon") : budget.stopped();
    }
  }

  static final class EightRoutes {
    public static void main(String[] args) throws InterruptedException, ExecutionException {
      Pathfinder pathfinder =
          Pathfinder.of(Terrain.of(2048, 2048, (x, y) -> true), Movement.EIGHT_WAY);
      Callable<Answer<?>> route = () -> pathfinder.shortest(new Cell(0, 0), new Cell(600, 500));
      atOnce(8, route);
      atOnce(1, route);
      // This fits only if the pathfinder's idle tables give way.
      System.out.println(Limits.none().start().reserve(150 << 20));
      atOnce(1, route);
    }
  }

  static final class FourPlacements {
    public static void main(String[] args) throws InterruptedException, ExecutionException {
      var builder = Placer.<Integer, Integer>builder(IntStream.range(0, 10_000).boxed().toList());
      IntStream.range(0, 250).forEach(item -> builder.add(item, 1));
      Placer<Integer, Integer> placer = builder.pair("any", (a, p, b, q) -> true).build();
      atOnce(4, placer.within(Limits.states(20_000))::count);
    }
  }

  @Test
  void aFullHeapOfGarbageStopsNothingThoughNoCollectionCanBeAskedFor() throws Exception {
    assertThat(
            SmallJvm.run(AfterAnEndlessSearch.class, "-XX:+DisableExplicitGC", "-XX:+UseSerialGC"))
        .containsExactly("MEMORY", "found", "1", "MEMORY", "found");
  }

  @Test
  void smallSearchesDoNotStopInALargeApplication() throws Exception {
    assertThat(SmallJvm.run(InALargeApplication.class, "-Xmx256m", "-XX:+UseG1GC"))
        .filteredOn("found"::equals)
        .hasSize(40);
  }

  @Test
  void whatTheApplicationTakesMeanwhileStopsNeitherALoadNorAStream() throws Exception {
    assertThat(SmallJvm.run(InAGrowingApplication.class, "-XX:+UseG1GC"))
        .containsExactly("found", "2000", "4060", "924", "54 MB");
  }

  @Test
  void garbageDoesNotStopASearchEarly() throws Exception {
    assertThat(SmallJvm.run(AmidGarbage.class, "-XX:+UseG1GC")).containsExactly("MEMORY");
  }

  @Test
  void routesAtOnceAreFoundOrStoppedAndLeaveRoomForLaterWork() throws Exception {
    assertThat(SmallJvm.run(EightRoutes.class, "-Xmx256m", "-XX:+UseG1GC"))
        .hasSize(11)
        .isSubsetOf("found", "MEMORY", "true")
        .endsWith("found", "true", "found");
  }

  @Test
  void placementsAtOnceAreStopped() throws Exception {
    assertThat(SmallJvm.run(FourPlacements.class)).hasSize(4).isSubsetOf("MEMORY", "STATES");
  }

  private static Answer<?> countTo(int last) {
    return Solver.of(0, n -> List.of(n + 1), n -> n == last).countShortest();
  }

  private static void atOnce(int threads, Callable<Answer<?>> search)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Answer<?>> answer : pool.invokeAll(Collections.nCopies(threads, search))) {
        print(answer.get());
      }
    } finally {
      pool.shutdown();
    }
  }

  private static void print(Answer<?> answer) {
    if (answer instanceof Answer.Stopped<?> stopped) {
      System.out.println(stopped.limit());
    } else {
      System.out.println(answer.isFound() ? "found" : answer);
    }
  }
}
