package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.replay.ReplayList.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReplayListProperties {
  private record Pair(ReplayList<Integer> fast, List<Entry<Integer>> plain) {}

  @Property(seed = "51", tries = 60)
  void everyBranchAgreesWithACopiedList(@ForAll long seed) {
    Random random = new Random(seed);
    List<Pair> pairs = new ArrayList<>(List.of(new Pair(ReplayList.empty(), List.of())));
    for (int step = 0; step < 25; step++) {
      pairs.add(branch(pairs.get(random.nextInt(pairs.size())), random));
    }
    for (Pair pair : pairs) {
      List<Entry<Integer>> entries = new ArrayList<>();
      pair.fast.forEach(entries::add);
      assertThat(entries).isEqualTo(pair.plain);
      for (int probe = 0; probe < 10; probe++) {
        long time = random.nextLong(-1, pair.fast.lastTime() + 2);
        assertThat((long) pair.fast.countThrough(time))
            .isEqualTo(pair.plain.stream().filter(entry -> entry.time() <= time).count());
      }
    }
  }

  private static Pair branch(Pair from, Random random) {
    int size = from.plain.size();
    int kept =
        List.of(size, size & ~31, size & ~1023, random.nextInt(size + 1)).get(random.nextInt(4));
    ReplayList<Integer> fast = from.fast.first(kept);
    List<Entry<Integer>> plain = new ArrayList<>(from.plain.subList(0, kept));
    long time = kept == 0 ? 0 : plain.get(kept - 1).time();
    for (int more = List.of(0, 1, 31, 32, 33, 1024, 1057).get(random.nextInt(7));
        more > 0;
        more--) {
      time += random.nextInt(3);
      int value = random.nextInt();
      fast = fast.append(time, value);
      plain.add(new Entry<>(time, value));
    }
    return new Pair(fast, plain);
  }
}
