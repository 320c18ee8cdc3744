package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game's own classes, and the arrays and collections that hold them. */
final class ObjectProbes {
  enum Way {
    UP,
    DOWN
  }

  record Spot(int x, int y) {}

  static final class Board implements Cloneable {
    int[] cells = {1, 2};
    long moves = 7;

    @Override
    public Board clone() {
      try {
        return (Board) super.clone();
      } catch (CloneNotSupportedException impossible) {
        throw new AssertionError(impossible);
      }
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Board board && Arrays.equals(cells, board.cells);
    }

    @Override
    public int hashCode() {
      return -Arrays.hashCode(cells);
    }
  }

  static final class Uncopied {
    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  private ObjectProbes() {}

  static void run(Probes p) {
    stores(p);
    copies(p);
    ranges(p);
    objects(p);
    everyday(p);
  }

  private static void stores(Probes p) {
    List<Supplier<Object[]>> arrays =
        List.of(
            () -> new Object[1],
            () -> new String[1],
            () -> new Number[1],
            () -> new Comparable<?>[1],
            () -> new int[1][],
            () -> new Object[1][],
            () -> new Spot[0],
            () -> null);
    List<Object> values =
        Arrays.asList(null, "a", 1, Way.UP, new int[0], new long[0], new String[0], new Spot(1, 2));
    List<Integer> kinds = IntStream.range(0, arrays.size()).boxed().toList();
    p.pairs("store", kinds, values, (kind, value) -> arrays.get(kind).get()[0] = value);
    p.pairs(
        "store by fill",
        kinds,
        values,
        (kind, value) -> after(() -> Arrays.fill(arrays.get(kind).get(), value), ""));
    p.pairs(
        "store by setAll",
        kinds,
        values,
        (kind, value) -> after(() -> Arrays.setAll(arrays.get(kind).get(), i -> value), ""));
    p.pairs(
        "store by arraycopy",
        kinds,
        values,
        (kind, value) ->
            after(() -> System.arraycopy(all(value), 0, arrays.get(kind).get(), 0, 1), ""));
    p.pairs(
        "store by toArray",
        kinds,
        values,
        (kind, value) ->
            new ArrayList<>(Collections.singleton(value)).toArray(arrays.get(kind).get()));
  }

  private static void copies(Probes p) {
    List<Integer> places = List.of(-1, 0, 1, 3, Integer.MAX_VALUE);
    for (int length : places) {
      p.pairs(
          "arraycopy between classes " + length,
          places,
          places,
          (from, to) -> {
            String[] words = {"x", "y", "z"};
            return all(
                attempt(
                    () ->
                        after(
                            () -> System.arraycopy(all("a", "b", 3), from, words, to, length), "")),
                words);
          });
    }
    p.each(
        "copyOf as a class",
        List.of("a", 1),
        value -> Arrays.copyOf(all(value), 2, String[].class));
    p.each(
        "a stream's toArray",
        List.<Object>of("a", 1),
        value -> Stream.of(value).toArray(String[]::new));
    p.each(
        "a set's toArray", List.<Object>of("a", 1), value -> Set.of(value).toArray(String[]::new));
  }

  private static void ranges(Probes p) {
    List<Integer> ends = List.of(-1, 0, 2, 3, 4);
    p.pairs(
        "range to sort or search",
        ends,
        ends,
        (from, to) -> {
          int[] ints = {3, 2, 1};
          long[] longs = {3, 2, 1};
          char[] letters = {'c', 'b', 'a'};
          double[] reals = {3, 2, 1};
          String[] words = {"c", "b", "a"};
          return all(
              attempt(() -> after(() -> Arrays.sort(ints, from, to), "")),
              attempt(() -> after(() -> Arrays.sort(longs, from, to), "")),
              attempt(() -> after(() -> Arrays.sort(letters, from, to), "")),
              attempt(() -> after(() -> Arrays.sort(reals, from, to), "")),
              attempt(() -> after(() -> Arrays.sort(words, from, to), "")),
              attempt(
                  () -> after(() -> Arrays.sort(words, from, to, Comparator.naturalOrder()), "")),
              attempt(() -> Arrays.binarySearch(ints, from, to, 2)),
              attempt(() -> Arrays.binarySearch(longs, from, to, 2)),
              attempt(() -> Arrays.binarySearch(letters, from, to, 'b')),
              attempt(() -> Arrays.binarySearch(reals, from, to, 2)),
              attempt(() -> Arrays.binarySearch(words, from, to, "b")),
              attempt(() -> Arrays.binarySearch(words, from, to, "b", Comparator.naturalOrder())),
              all(ints, longs, letters, reals, words));
        });
  }

  private static void objects(Probes p) {
    p.of("Object.toString", () -> new Board().toString());
    p.of(
        "clone",
        () -> {
          Board board = new Board();
          Board copy = board.clone();
          return all(copy.moves, copy.cells == board.cells, copy == board);
        });
    p.of("clone without Cloneable", () -> new Uncopied().copy());
    p.of(
        "Objects.toString",
        () ->
            all(
                Objects.toString(null, "none"),
                Objects.isNull(1),
                Objects.requireNonNullElseGet(null, () -> 2)));
    p.of(
        "try with resources",
        () -> {
          List<String> log = new ArrayList<>();
          try (AutoCloseable first = () -> log.add("first");
              AutoCloseable second =
                  () -> {
                    throw new IllegalStateException("second");
                  }) {
            throw new ArithmeticException("" + (first == second));
          } catch (ArithmeticException fault) {
            return all(log, fault.getSuppressed());
          }
        });
    p.of(
        "synchronized",
        () -> {
          List<Integer> list = Collections.synchronizedList(new ArrayList<>(List.of(1)));
          synchronized (list) {
            return list.add(2) + " " + list;
          }
        });
    p.of("ThreadLocal", () -> ThreadLocal.withInitial(() -> 5).get());
    p.of(
        "kinds of class",
        () ->
            all(
                Way.class.isEnum(),
                List.class.isInterface(),
                Board.class.getSuperclass(),
                List.class.toString(),
                int[].class.toString(),
                Number.class.isAssignableFrom(Long.class)));
    p.of(
        "assignment with a cast",
        () -> {
          byte[] small = {127};
          char[] letter = {'a'};
          small[0] += 1.7;
          letter[0] *= 1000;
          small[0] >>>= 1;
          return all(small, (int) letter[0]);
        });
  }

  private static void everyday(Probes p) {
    List<Spot> spots = List.of(new Spot(2, 1), new Spot(1, 2), new Spot(1, 1));
    p.of(
        "thenComparingInt",
        () ->
            spots.stream()
                .sorted(Comparator.comparingDouble(Spot::x).thenComparingInt(Spot::y).reversed())
                .toList());
    p.of(
        "comparingByValue",
        () -> Collections.max(Map.of("a", 1, "b", 3).entrySet(), Map.Entry.comparingByValue()));
    p.of(
        "Predicate.not",
        () ->
            Stream.of("", "a")
                .filter(
                    Predicate.not(String::isEmpty).and(Predicate.isEqual("a").negate().negate()))
                .toList());
    p.of(
        "compose",
        () ->
            all(
                Function.<Integer>identity()
                    .andThen(n -> n + 1)
                    .<Integer>compose(n -> n * 2)
                    .apply(4),
                IntUnaryOperator.identity().andThen(n -> -n).applyAsInt(3)));
    p.of(
        "ifPresentOrElse",
        () -> {
          List<Object> log = new ArrayList<>();
          Optional.empty().ifPresentOrElse(log::add, () -> log.add("none"));
          return all(log, Optional.empty().orElseGet(() -> 1));
        });
    p.of(
        "Arrays.setAll",
        () -> {
          int[][] rows = new int[2][];
          Arrays.setAll(rows, y -> new int[] {y, y});
          return Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
        });
    p.of(
        "Arrays.compare",
        () ->
            all(
                Arrays.compare(new byte[] {1}, new byte[] {-1}) > 0,
                Arrays.compare(new char[] {'a'}, new char[] {'a', 'b'}) < 0,
                Arrays.compare(new String[] {"b"}, new String[] {"a"}) > 0));
    p.of(
        "Arrays.equals of ranges",
        () -> Arrays.equals(new int[] {1, 2, 3}, 1, 3, new int[] {2, 3}, 0, 2));
    p.of("toArray by a constructor", () -> spots.toArray(Spot[]::new));
    p.of(
        "flatMapping",
        () ->
            spots.stream()
                .collect(
                    Collectors.flatMapping(
                        spot -> Stream.of(spot.x(), spot.y()), Collectors.toList())));
    p.of("reducing", () -> spots.stream().collect(Collectors.reducing(0, Spot::x, Integer::sum)));
    p.of(
        "summarizingInt",
        () -> spots.stream().collect(Collectors.summarizingInt(Spot::x)).getSum());
    p.of(
        "forEachOrdered",
        () -> {
          StringBuilder text = new StringBuilder();
          spots.stream().map(Spot::y).forEachOrdered(text::append);
          return text;
        });
    p.of(
        "EnumSet.allOf",
        () ->
            all(
                EnumSet.allOf(Way.class),
                Collections.unmodifiableSet(EnumSet.of(Way.DOWN)).equals(Set.of(Way.DOWN))));
    p.of("singletonList", () -> Collections.singletonList(1).set(0, 2));
    p.of(
        "unmodifiableMap",
        () ->
            Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2)))
                .entrySet()
                .iterator()
                .next()
                .setValue(3));
    p.of(
        "Collections.copy",
        () -> {
          List<Integer> target = Arrays.asList(0, 0, 0);
          return after(() -> Collections.copy(target, List.of(1, 2)), target);
        });
    p.of(
        "getChars",
        () -> {
          char[] row = "....".toCharArray();
          return String.copyValueOf(after(() -> "abc".getChars(1, 3, row, 1), row));
        });
    p.of(
        "Boolean's logic",
        () ->
            all(
                Boolean.logicalXor(true, true),
                Boolean.compare(true, false),
                Boolean.hashCode(true)));
    p.of("UUID", () -> UUID.fromString("123e4567-e89b-12d3-a456-426614174000").toString());
  }
}
