package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Streams and collectors. */
final class StreamProbes {
  private StreamProbes() {}

  static void run(Probes p) {
    List<List<Integer>> lists =
        p.drawn(
            List.of(List.of(), List.of(3), List.of(Integer.MAX_VALUE, 1, 4)),
            9,
            () -> p.drawn(List.of(), p.below(12), () -> p.below(9)));
    pipelines(p, lists);
    collectors(p, lists);
    p.each(
        "IntStream",
        lists,
        l ->
            all(
                ints(l).sum(),
                ints(l).average(),
                ints(l).min(),
                ints(l).max(),
                ints(l).reduce((a, b) -> a - b),
                ints(l).mapToObj(n -> "" + n).toList(),
                ints(l).asLongStream().sum(),
                ints(l).findFirst()));
    p.each(
        "LongStream",
        lists,
        l ->
            all(
                longs(l).sum(),
                longs(l).average(),
                longs(l).min(),
                longs(l).max(),
                longs(l).sorted().distinct().skip(1).limit(3).toArray(),
                longs(l).flatMap(n -> LongStream.rangeClosed(0, n % 3)).boxed().toList()));
    p.each(
        "DoubleStream",
        lists,
        l ->
            all(
                tenths(l).sum(),
                tenths(l).average(),
                tenths(l).min(),
                tenths(l).max(),
                tenths(l).sorted().distinct().toArray(),
                tenths(l).summaryStatistics().getSum(),
                tenths(l).summaryStatistics().getMax()));
    p.of(
        "DoubleStream edges",
        () ->
            all(
                DoubleStream.of(1, Double.NaN).max(),
                DoubleStream.of(0.0, -0.0).min(),
                DoubleStream.of(1, Double.POSITIVE_INFINITY, 1).sum(),
                DoubleStream.generate(() -> 0.1).limit(10).sum()));
    p.each(
        "statistics",
        lists,
        l -> {
          IntSummaryStatistics s = ints(l).summaryStatistics();
          return all(
              s.getCount(),
              s.getSum(),
              s.getMin(),
              s.getMax(),
              s.getAverage(),
              longs(l).summaryStatistics().getMin());
        });
    List<Integer> ends = List.of(-2, 0, 3);
    p.pairs(
        "range",
        ends,
        ends,
        (a, b) ->
            all(
                IntStream.range(a, b).toArray(),
                IntStream.rangeClosed(a, b).count(),
                IntStream.range(a, b).count(),
                LongStream.range(a, b).toArray(),
                LongStream.rangeClosed(a, b).count(),
                IntStream.range(a, b).boxed().toList()));
    p.of(
        "range at the edge",
        () -> IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).limit(5).toArray());
    p.of(
        "sources",
        () ->
            all(
                Stream.iterate(1, n -> 2 * n).limit(4).toList(),
                Stream.iterate(1, n -> n < 9, n -> 2 * n).toList(),
                IntStream.iterate(9, n -> n > 9, n -> n - 1).toArray(),
                Stream.ofNullable(null).count(),
                Stream.ofNullable(1).toList(),
                Stream.builder().add(1).add(2).build().toList(),
                IntStream.builder().add(1).build().toArray(),
                Stream.of(1, null).toList(),
                StreamSupport.stream(List.of(1, 2).spliterator(), false).toList()));
    p.of(
        "laziness",
        () -> {
          List<Integer> seen = new ArrayList<>();
          return all(
              Stream.iterate(1, n -> n + 1)
                  .peek(seen::add)
                  .filter(n -> n % 3 == 0)
                  .limit(2)
                  .toList(),
              Stream.of(1, 2)
                  .flatMap(n -> Stream.iterate(n, m -> m + 1))
                  .peek(seen::add)
                  .anyMatch(n -> n > 2),
              IntStream.range(0, 9).peek(seen::add).limit(0).sum(),
              seen);
        });
    p.each(
        "parallel",
        lists,
        l ->
            all(
                l.parallelStream().map(n -> -n).toList(),
                ints(l).parallel().sum(),
                l.stream().parallel().unordered().count()));
    p.of(
        "long counts",
        () ->
            all(
                Stream.of(1, 2).limit(Long.MAX_VALUE).toList(),
                IntStream.of(1, 2).skip(1L << 32).toArray()));
    p.of(
        "refusals",
        () ->
            all(
                attempt(() -> Stream.of(1).limit(-1).toList()),
                attempt(() -> Stream.of(1).skip(-1).toList()),
                attempt(() -> Stream.of((Object) null).findFirst())));
  }

  /** Draws chains of steps, since most faults show only after another step. */
  private static void pipelines(Probes p, List<List<Integer>> lists) {
    Map<String, UnaryOperator<Stream<Integer>>> steps = new LinkedHashMap<>();
    steps.put("filter", s -> s.filter(n -> n % 3 > 0));
    steps.put("map", s -> s.map(n -> n / 2));
    steps.put("flatMap", s -> s.flatMap(n -> Collections.nCopies(n % 3, n).stream()));
    steps.put("mapMulti", s -> s.mapMulti((n, out) -> Collections.nCopies(n % 3, n).forEach(out)));
    steps.put("distinct", Stream::distinct);
    steps.put("sorted", s -> s.sorted(Comparator.comparing(n -> n % 4)));
    steps.put("limit", s -> s.limit(3));
    steps.put("skip", s -> s.skip(2));
    steps.put("takeWhile", s -> s.takeWhile(n -> n < 7));
    steps.put("dropWhile", s -> s.dropWhile(n -> n < 4));
    steps.put("concat", s -> Stream.concat(s, Stream.of(8, 1)));
    steps.put("prefix", s -> Stream.concat(Stream.of(5), s));
    steps.put("intFilter", s -> s.mapToInt(n -> n).filter(n -> n != 2).distinct().sorted().boxed());
    steps.put(
        "intFlatMap",
        s ->
            s.flatMapToInt(n -> IntStream.range(0, n % 3))
                .flatMap(n -> IntStream.of(n, 7))
                .boxed());
    steps.put("intSlice", s -> s.mapToInt(n -> n).skip(1).limit(4).boxed());
    steps.put(
        "intWhile", s -> s.mapToInt(n -> n).dropWhile(n -> n < 3).takeWhile(n -> n < 8).boxed());
    steps.put("intConcat", s -> IntStream.concat(s.mapToInt(n -> n), IntStream.of(6, 2)).boxed());
    steps.put("longSlice", s -> s.mapToLong(n -> n).skip(1).limit(4).mapToObj(n -> (int) n));
    steps.put("doubleSlice", s -> s.mapToDouble(n -> n).skip(1).limit(4).mapToObj(n -> (int) n));
    List<String> names = List.copyOf(steps.keySet());
    for (String first : names) {
      for (String second : names) {
        p.each(
            "stream " + first + " " + second,
            List.of(p.pick(lists), p.pick(lists), p.pick(lists)),
            l -> ends(() -> steps.get(second).apply(steps.get(first).apply(l.stream()))));
      }
    }
  }

  private static Object ends(Supplier<Stream<Integer>> s) {
    List<Integer> iterated = new ArrayList<>();
    s.get().iterator().forEachRemaining(iterated::add);
    Comparator<Integer> tied = Comparator.comparing(n -> n % 2);
    return all(
        s.get().toList(),
        iterated,
        s.get().count(),
        s.get().toArray(Integer[]::new),
        s.get().findFirst().orElse(-1),
        s.get().max(tied).orElse(-1),
        s.get().min(tied).orElse(-1),
        s.get().reduce((a, b) -> a - b).orElse(-1),
        s.get().anyMatch(n -> n == 1),
        s.get().allMatch(n -> n > 0),
        s.get().noneMatch(n -> n == 4));
  }

  private static void collectors(Probes p, List<List<Integer>> lists) {
    Comparator<Integer> tied = Comparator.comparing(n -> n % 2);
    p.each(
        "joining",
        lists,
        l ->
            all(
                l.stream()
                    .map(n -> n % 2 == 0 ? "" : "x")
                    .collect(Collectors.joining(",", "<", ">")),
                Stream.of("", "", "x").collect(Collectors.joining(",")),
                l.stream().map(String::valueOf).collect(Collectors.joining())));
    p.each(
        "groupingBy",
        lists,
        l ->
            all(
                l.stream()
                    .collect(
                        Collectors.groupingBy(n -> n % 3, TreeMap::new, Collectors.counting())),
                l.stream()
                    .collect(
                        Collectors.groupingBy(
                            n -> n % 3,
                            LinkedHashMap::new,
                            Collectors.mapping(n -> n + 1, Collectors.toList()))),
                new TreeMap<>(
                    l.stream()
                        .collect(
                            Collectors.groupingBy(
                                n -> n % 2,
                                Collectors.filtering(
                                    n -> n > 3, Collectors.summingInt(n -> n)))))));
    p.each("partitioningBy", lists, l -> l.stream().collect(Collectors.partitioningBy(n -> n > 3)));
    p.each(
        "toMap",
        lists,
        l ->
            all(
                attempt(() -> new TreeMap<>(l.stream().collect(Collectors.toMap(n -> n, n -> -n)))),
                l.stream()
                    .collect(
                        Collectors.toMap(n -> n % 3, n -> n, Integer::sum, LinkedHashMap::new))));
    p.each(
        "reducing",
        lists,
        l ->
            all(
                l.stream().collect(Collectors.maxBy(tied)),
                l.stream().collect(Collectors.minBy(tied)),
                l.stream().collect(Collectors.averagingInt(n -> n)),
                l.stream().collect(Collectors.summingDouble(n -> n / 10.0)),
                l.stream().collect(Collectors.averagingDouble(n -> n / 10.0)),
                l.stream()
                    .collect(
                        Collectors.teeing(
                            Collectors.counting(), Collectors.summingLong(n -> n), Long::sum))));
    p.each(
        "to collections",
        lists,
        l ->
            all(
                l.stream().collect(Collectors.toCollection(TreeSet::new)),
                l.stream().collect(Collectors.toUnmodifiableSet()).size(),
                l.stream().collect(Collectors.toUnmodifiableList()),
                l.stream().collect(Collectors.collectingAndThen(Collectors.toList(), List::size)),
                l.stream().collect(Collectors.collectingAndThen(Collectors.counting(), n -> -n)),
                l.stream()
                    .collect(StringBuilder::new, StringBuilder::append, StringBuilder::append)));
  }

  private static IntStream ints(List<Integer> list) {
    return list.stream().mapToInt(n -> n);
  }

  private static LongStream longs(List<Integer> list) {
    return list.stream().mapToLong(n -> n);
  }

  private static DoubleStream tenths(List<Integer> list) {
    return list.stream().mapToDouble(n -> -n / 10.0);
  }
}
