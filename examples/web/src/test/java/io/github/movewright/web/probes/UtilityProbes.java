package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.LocalDate;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** {@code Arrays}, {@code Objects}, comparators, optionals, atomics and durations. */
final class UtilityProbes {
  private UtilityProbes() {}

  static void run(Probes p) {
    arrays(p);
    List<String> words = Arrays.asList("bb", "a", null, "B", "ccc", "aa");
    Comparator<String> byLength = Comparator.comparingInt(String::length);
    List<Comparator<String>> orders =
        List.of(
            Comparator.naturalOrder(),
            Comparator.reverseOrder(),
            byLength,
            byLength.reversed().thenComparing(Comparator.naturalOrder()),
            String.CASE_INSENSITIVE_ORDER,
            Comparator.<String>comparingDouble(w -> -w.length())
                .thenComparingLong(String::hashCode),
            Collections.reverseOrder(byLength));
    p.each(
        "comparator",
        List.of(0, 1, 2, 3, 4, 5, 6),
        i ->
            all(
                words.stream().sorted(Comparator.nullsFirst(orders.get(i))).toList(),
                words.stream().sorted(Comparator.nullsLast(orders.get(i))).toList(),
                BinaryOperator.maxBy(orders.get(i)).apply("aa", "bb"),
                BinaryOperator.minBy(orders.get(i)).apply("aa", "bb")));
    p.each(
        "Objects",
        words,
        w ->
            all(
                Objects.hash(w, 1),
                Objects.hashCode(w),
                Objects.toString(w, "none"),
                Objects.requireNonNullElse(w, "none"),
                Objects.equals(w, "a"),
                Objects.deepEquals(new int[1], new int[1]),
                attempt(() -> Objects.requireNonNull(w))));
    p.pairs(
        "checkIndex",
        NumberProbes.INTS,
        NumberProbes.INTS,
        (a, b) ->
            all(
                attempt(() -> Objects.checkIndex(a, b)),
                attempt(() -> Objects.checkFromToIndex(a, b, 9)),
                attempt(() -> Objects.checkFromIndexSize(a, b, 9))));
    p.each(
        "Optional",
        words,
        w -> {
          Optional<String> maybe = Optional.ofNullable(w);
          return all(
              maybe,
              maybe.map(String::length),
              maybe.filter(x -> x.length() > 1).or(() -> Optional.of("z")),
              maybe.stream().count(),
              maybe.hashCode(),
              maybe.equals(Optional.of("a")),
              attempt(maybe::orElseThrow));
        });
    p.of(
        "optional numbers",
        () ->
            all(
                OptionalInt.of(1),
                OptionalInt.empty(),
                OptionalLong.of(-1),
                OptionalLong.empty(),
                OptionalDouble.of(1),
                OptionalDouble.empty(),
                OptionalLong.of(-1).hashCode(),
                OptionalDouble.of(Double.NaN).equals(OptionalDouble.of(Double.NaN))));
    p.of(
        "small collections",
        () ->
            all(
                Collections.nCopies(3, "a"),
                Collections.singletonMap(1, 2),
                Collections.singleton(null),
                Collections.emptyList().equals(List.of()),
                Collections.emptyMap().getOrDefault(1, 2),
                new AbstractMap.SimpleEntry<>(1, null),
                Map.entry(1, 2).hashCode(),
                Collections.unmodifiableCollection(words),
                Collections.indexOfSubList(words, Arrays.asList(null, "B")),
                Collections.lastIndexOfSubList(words, Arrays.asList(null, "B"))));
    p.of(
        "identity",
        () -> {
          Set<List<Integer>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
          List<Integer> list = new ArrayList<>();
          return all(
              seen.add(list),
              seen.add(list),
              seen.add(new ArrayList<>()),
              seen.remove(list),
              seen.size());
        });
    p.of(
        "atomics",
        () -> {
          AtomicInteger count = new AtomicInteger(1);
          AtomicLong sum = new AtomicLong();
          AtomicReferenceArray<String> slots = new AtomicReferenceArray<>(2);
          return all(
              count.getAndIncrement(),
              count.updateAndGet(n -> 3 * n),
              count.compareAndSet(6, 1),
              count,
              sum.accumulateAndGet(5, Long::sum),
              sum.getAndAdd(2),
              sum,
              new AtomicReference<>("a").getAndSet("b"),
              slots.compareAndSet(1, null, "a"),
              slots.compareAndSet(1, null, "b"),
              slots.get(1));
        });
    p.each(
        "Duration",
        List.of(0L, 1500L, -1500L, 3_725_001L, 90_000_000L),
        millis -> {
          Duration d = Duration.ofMillis(millis);
          return all(
              d,
              d.toSeconds(),
              d.toMinutes(),
              d.toNanos(),
              d.toHoursPart(),
              d.toMinutesPart(),
              d.toSecondsPart(),
              d.toMillisPart(),
              d.multipliedBy(3).dividedBy(7),
              d.plusSeconds(1).negated(),
              d.dividedBy(Duration.ofMillis(400)),
              Duration.parse(d.toString()),
              d.compareTo(Duration.ZERO) > 0,
              TimeUnit.MILLISECONDS.toSeconds(millis));
        });
    p.each(
        "LocalDate",
        List.of(0L, 19782L, -1000L),
        day -> {
          LocalDate date = LocalDate.ofEpochDay(day);
          return all(
              date,
              date.getDayOfWeek(),
              date.plusMonths(12),
              LocalDate.parse(date.toString()).toEpochDay());
        });
  }

  private static void arrays(Probes p) {
    List<int[]> arrays =
        p.drawn(
            List.of(new int[0], new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE, 0}),
            8,
            () -> IntStream.range(0, p.below(40)).map(i -> p.below(19) - 9).toArray());
    List<Integer> places = List.of(-1, 0, 2, 3, 50);
    p.each(
        "Arrays.sort",
        arrays,
        a -> {
          int[] ints = a.clone();
          long[] longs = Arrays.stream(a).asLongStream().toArray();
          double[] reals =
              Arrays.stream(a).mapToDouble(n -> n / (n % 2 * 1.0) * (n % 3 == 0 ? 0 : 1)).toArray();
          char[] chars = Arrays.toString(a).toCharArray();
          Integer[] boxed = Arrays.stream(a).boxed().toArray(Integer[]::new);
          Arrays.sort(ints);
          Arrays.sort(longs);
          Arrays.sort(reals);
          Arrays.sort(chars);
          Arrays.sort(boxed, Comparator.comparing(n -> n % 3));
          return all(ints, longs, reals, chars, boxed);
        });
    p.each(
        "Arrays.hashCode",
        arrays,
        a ->
            all(
                Arrays.hashCode(a),
                Arrays.hashCode(Arrays.stream(a).asLongStream().toArray()),
                Arrays.hashCode(Arrays.stream(a).asDoubleStream().toArray()),
                Arrays.hashCode(Arrays.toString(a).toCharArray()),
                Arrays.hashCode(Arrays.toString(a).getBytes(UTF_8)),
                Arrays.hashCode(new boolean[a.length]),
                Arrays.hashCode(new String[a.length]),
                Arrays.deepHashCode(new int[][] {a, null, a})));
    p.pairs(
        "Arrays.equals",
        arrays,
        arrays,
        (a, b) ->
            all(
                Arrays.equals(a, b),
                Arrays.mismatch(a, b),
                Integer.signum(Arrays.compare(a, b)),
                Integer.signum(
                    Arrays.compare(
                        Arrays.stream(a).asLongStream().toArray(),
                        Arrays.stream(b).asLongStream().toArray())),
                Arrays.deepEquals(new int[][] {a}, new int[][] {b.clone()})));
    p.of(
        "Arrays.equals of reals",
        () ->
            all(
                Arrays.equals(new double[] {Double.NaN}, new double[] {Double.NaN}),
                Arrays.equals(new double[] {0.0}, new double[] {-0.0}),
                Arrays.equals(new float[] {Float.NaN}, new float[] {Float.NaN}),
                Arrays.equals((int[]) null, null)));
    p.pairs(
        "copyOfRange",
        places,
        places,
        (from, to) ->
            all(
                attempt(() -> Arrays.copyOfRange(new int[] {1, 2, 3}, from, to)),
                attempt(() -> Arrays.copyOfRange(new long[] {1, 2, 3}, from, to)),
                attempt(() -> Arrays.copyOfRange(new char[] {'a', 'b'}, from, to)),
                attempt(() -> Arrays.copyOfRange(new byte[] {1, 2}, from, to)),
                attempt(() -> Arrays.copyOfRange(new String[] {"a", "b"}, from, to))));
    p.pairs(
        "fill",
        List.of(-1, 0, 2, 3, 4),
        List.of(-1, 0, 2, 3, 4),
        (from, to) -> {
          int[] numbers = {1, 2, 3};
          String[] words = {"a", "b", "c"};
          return all(
              attempt(() -> after(() -> Arrays.fill(numbers, from, to, 0), "")),
              attempt(() -> after(() -> Arrays.fill(words, from, to, "z"), "")),
              numbers,
              words);
        });
    p.pairs(
        "ranges",
        places.subList(0, 4),
        places.subList(1, 5),
        (from, to) -> {
          int[] a = {5, 4, 3, 2};
          return all(
              attempt(() -> Arrays.stream(a, from, to).sum()),
              attempt(() -> after(() -> Arrays.sort(a, from, to), a)),
              attempt(() -> after(() -> Arrays.fill(a, from, to, 0), a)));
        });
    p.pairs(
        "binarySearch",
        List.of(0, 1, 4),
        List.of(-1, 0, 3, 4, 6, 9),
        (size, key) -> {
          int[] a = IntStream.range(0, size).map(i -> 2 * i).toArray();
          return all(
              Arrays.binarySearch(a, key),
              Arrays.binarySearch(Arrays.stream(a).asLongStream().toArray(), key),
              Arrays.binarySearch(Arrays.stream(a).boxed().toArray(), key),
              Collections.binarySearch(Arrays.stream(a).boxed().toList(), key),
              Arrays.binarySearch(a, size / 2, size, key));
        });
  }
}
