package io.github.movewright.web.internal.jdk;

import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of streams and collectors. */
public final class StreamMethods {
  private static final String OBJECTS = "java.util.stream.impl.SimpleStreamImpl";
  private static final String INTS = "java.util.stream.intimpl.SimpleIntStreamImpl";
  private static final String LONGS = "java.util.stream.longimpl.SimpleLongStreamImpl";
  private static final String DOUBLES = "java.util.stream.doubleimpl.SimpleDoubleStreamImpl";

  private StreamMethods() {}

  /** TeaVM lacks it. */
  @Supplies(Stream.class)
  public static <T> Stream<T> ofNullable(@Nullable T element) {
    return element == null ? Stream.empty() : Stream.of(element);
  }

  /** TeaVM's writes no delimiter after empty parts at the start. */
  @Supplies(Collectors.class)
  public static Collector<CharSequence, ?, String> joining(
      CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    return Collector.of(
        () -> new StringJoiner(delimiter, prefix, suffix),
        StringJoiner::add,
        StringJoiner::merge,
        StringJoiner::toString);
  }

  /** TeaVM's forgets what it has seen when a later step pauses it. */
  @Supplies(inTeaVm = OBJECTS)
  public static <T> Stream<T> distinct(Stream<T> stream) {
    return stream.filter(new HashSet<>()::add);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = OBJECTS)
  public static <T> Stream<T> limit(Stream<T> stream, long most) {
    return asInt(most) == Integer.MAX_VALUE ? stream : stream.limit(most);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = OBJECTS)
  public static <T> Stream<T> skip(Stream<T> stream, long count) {
    return stream.skip(asInt(count));
  }

  /** TeaVM's forgets what it has seen when a later step pauses it. */
  @Supplies(inTeaVm = INTS)
  public static IntStream distinct(IntStream stream) {
    return stream.filter(new HashSet<>()::add);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = INTS)
  public static IntStream limit(IntStream stream, long most) {
    return asInt(most) == Integer.MAX_VALUE ? stream : stream.limit(most);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = INTS)
  public static IntStream skip(IntStream stream, long count) {
    return stream.skip(asInt(count));
  }

  /** TeaVM's forgets what it has seen when a later step pauses it. */
  @Supplies(inTeaVm = LONGS)
  public static LongStream distinct(LongStream stream) {
    return stream.filter(new HashSet<>()::add);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = LONGS)
  public static LongStream limit(LongStream stream, long most) {
    return asInt(most) == Integer.MAX_VALUE ? stream : stream.limit(most);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = LONGS)
  public static LongStream skip(LongStream stream, long count) {
    return stream.skip(asInt(count));
  }

  /** TeaVM's forgets what it has seen when a later step pauses it. */
  @Supplies(inTeaVm = DOUBLES)
  public static DoubleStream distinct(DoubleStream stream) {
    return stream.filter(new HashSet<>()::add);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = DOUBLES)
  public static DoubleStream limit(DoubleStream stream, long most) {
    return asInt(most) == Integer.MAX_VALUE ? stream : stream.limit(most);
  }

  /** TeaVM's cuts the number to an int. */
  @Supplies(inTeaVm = DOUBLES)
  public static DoubleStream skip(DoubleStream stream, long count) {
    return stream.skip(asInt(count));
  }

  /** TeaVM's passes over a null. */
  @Supplies(inTeaVm = OBJECTS)
  public static <T> Optional<T> findFirst(Stream<T> stream) {
    return stream.peek(Objects::requireNonNull).findFirst();
  }

  /** TeaVM's does not make up for rounding. */
  @Supplies(inTeaVm = DOUBLES)
  public static double sum(DoubleStream stream) {
    return stream.summaryStatistics().getSum();
  }

  /** TeaVM's does not make up for rounding. */
  @Supplies(inTeaVm = DOUBLES)
  public static OptionalDouble average(DoubleStream stream) {
    DoubleSummaryStatistics all = stream.summaryStatistics();
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
  }

  /** TeaVM's stops early after {@code flatMap} or {@code concat}. */
  @Supplies(inTeaVm = "java.util.stream.impl.SimpleStreamIterator")
  public static <T> void forEachRemaining(Iterator<T> each, Consumer<? super T> action) {
    while (each.hasNext()) {
      action.accept(each.next());
    }
  }

  /** TeaVM's is empty if it ends at the greatest int. */
  @Supplies(IntStream.class)
  public static IntStream rangeClosed(int first, int last) {
    return last < Integer.MAX_VALUE
        ? IntStream.range(first, last + 1)
        : IntStream.concat(IntStream.range(first, last), IntStream.of(last));
  }

  /** TeaVM lacks it. The specification allows a sequential stream. */
  @Supplies(Collection.class)
  public static <T> Stream<T> parallelStream(Collection<T> elements) {
    return elements.stream();
  }

  /** TeaVM lacks it. */
  @Supplies(IntStream.class)
  public static IntStream parallel(IntStream stream) {
    return stream;
  }

  private static int asInt(long count) {
    if (count < 0) {
      throw new IllegalArgumentException(Long.toString(count));
    }
    return (int) Math.min(count, Integer.MAX_VALUE);
  }
}
