package io.github.movewright.benchmarks.replay;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.replay.ReplayList;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Finds the last entry at or before a random time. Stamps differ, as a map needs them to. */
@State(Scope.Benchmark)
public class FindBenchmark {
  private static final int ENTRIES = 1_000_000;
  private static final int QUERIES = 1 << 16;

  private final NavigableMap<Long, Integer> map = new TreeMap<>();
  private final long[] times = new long[QUERIES];
  private ReplayList<Integer> list = ReplayList.empty();
  private int asked;

  @Setup
  public void fill() {
    Dice dice = Chance.seeded(5).dice();
    long time = 0;
    for (int index = 0; index < ENTRIES; index++) {
      Integer value = index;
      list = list.append(time, value);
      map.put(time, value);
      time += 1 + dice.below(20);
    }
    for (int query = 0; query < QUERIES; query++) {
      times[query] = dice.below((int) time);
    }
    for (int query = 0; query < QUERIES; query++) {
      asked = query;
      Integer expected = treeMap();
      asked = query;
      Agreement.require("the entry at a time", expected, replayList());
    }
  }

  @Benchmark
  @Row(value = "Finding a time among a million entries", against = "treeMap")
  public Integer replayList() {
    return list.get(list.countThrough(nextTime()) - 1).value();
  }

  @Benchmark
  @Baseline("TreeMap")
  public Integer treeMap() {
    return map.floorEntry(nextTime()).getValue();
  }

  private long nextTime() {
    return times[asked++ & (QUERIES - 1)];
  }
}
