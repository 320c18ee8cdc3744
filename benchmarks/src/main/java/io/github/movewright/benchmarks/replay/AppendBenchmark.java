package io.github.movewright.benchmarks.replay;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.replay.ReplayList;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Builds a list of stamped values from empty. Neither side knows the size beforehand. */
@State(Scope.Benchmark)
public class AppendBenchmark {
  private static final String[] KEYS = {"up", "right", "down", "left"};

  @Param({"1000", "1000000"})
  public int entries;

  @Setup
  public void agree() {
    List<ReplayList.Entry<String>> ours = new ArrayList<>();
    replayList().forEach(ours::add);
    Agreement.require("the same entries", true, ours.equals(arrayList()));
  }

  @Benchmark
  @Row(value = "Appending %s entries to a replay list", against = "arrayList")
  public ReplayList<String> replayList() {
    ReplayList<String> list = ReplayList.empty();
    for (int index = 0; index < entries; index++) {
      list = list.append(3L * index, KEYS[index & 3]);
    }
    return list;
  }

  @Benchmark
  @Baseline("ArrayList")
  public List<ReplayList.Entry<String>> arrayList() {
    List<ReplayList.Entry<String>> list = new ArrayList<>();
    for (int index = 0; index < entries; index++) {
      list.add(new ReplayList.Entry<>(3L * index, KEYS[index & 3]));
    }
    return list;
  }
}
