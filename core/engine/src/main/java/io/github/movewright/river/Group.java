package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable multiset: who is on a bank or in the boat. Equal members are interchangeable and are
 * only counted, so a thousand missionaries take no more room than one. Members keep the order in
 * which they first joined, which in a river is the order of the cast; equality ignores it.
 *
 * <pre>{@code
 * Group<String> bank = Group.of("guide").plus("tourist", 3);
 * System.out.println(bank.count("tourist")); // 3
 * System.out.println(bank.minus(Group.of("tourist"))); // guide, 2 tourist
 * }</pre>
 *
 * @param <T> a member: any immutable value
 */
public abstract sealed class Group<T> permits CountedGroup, PackedGroup, PackedTracedGroup {
  final KindIndex<T> kinds;

  Group(KindIndex<T> kinds) {
    this.kinds = kinds;
  }

  /** Returns the group of nobody. */
  public static <T> Group<T> empty() {
    return copyOf(List.of());
  }

  /** Returns the group of these members; one given twice is there twice. */
  @SafeVarargs
  @SuppressWarnings("varargs") // the array is only read
  public static <T> Group<T> of(T... members) {
    return copyOf(Arrays.asList(members));
  }

  /** Returns the group of a collection's members, in its order. */
  public static <T> Group<T> copyOf(Iterable<? extends T> members) {
    Map<T, Integer> counts = new LinkedHashMap<>();
    for (T member : members) {
      counts.merge(requireNonNull(member, "a group cannot hold null"), 1, Integer::sum);
    }
    return new CountedGroup<>(
        new KindIndex<>(List.copyOf(counts.keySet())),
        counts.values().stream().mapToInt(Integer::intValue).toArray());
  }

  /** Returns the number of members, counting equal ones each time. */
  public int size() {
    int size = 0;
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      size += countAt(kind);
    }
    return size;
  }

  /** Returns whether nobody is here. */
  public boolean isEmpty() {
    return nextKind(0) < 0;
  }

  /** Returns how many members equal this one. */
  public int count(T member) {
    int kind = kinds.indexOf(member);
    return kind == KindIndex.ABSENT ? 0 : countAt(kind);
  }

  /** Returns whether this member is here. */
  public boolean has(T member) {
    return count(member) > 0;
  }

  /** Returns whether every one of these is here. */
  @SafeVarargs
  public final boolean hasAll(T... members) {
    for (T member : members) {
      if (!has(member)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether at least one of these is here. */
  @SafeVarargs
  public final boolean hasAny(T... members) {
    for (T member : members) {
      if (has(member)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether some member passes a test. */
  public boolean anyMatch(Predicate<? super T> test) {
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      if (test.test(kinds.get(kind))) {
        return true;
      }
    }
    return false;
  }

  /** Returns how many members pass a test. */
  public int countMatching(Predicate<? super T> test) {
    return sum(member -> test.test(member) ? 1 : 0);
  }

  /**
   * Returns the total of a measure, such as weight, over every member.
   *
   * @throws ArithmeticException if it does not fit an {@code int}
   */
  public int sum(ToIntFunction<? super T> measure) {
    long sum = 0;
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      sum += (long) measure.applyAsInt(kinds.get(kind)) * countAt(kind);
    }
    return Math.toIntExact(sum);
  }

  /**
   * Returns the largest measure of any member.
   *
   * @throws NoSuchElementException if the group is empty
   */
  public int max(ToIntFunction<? super T> measure) {
    return distinct().stream()
        .mapToInt(measure)
        .max()
        .orElseThrow(() -> new NoSuchElementException("an empty group has no largest member"));
  }

  /** Returns each different member once, in order. */
  public List<T> distinct() {
    List<T> members = new ArrayList<>();
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      members.add(kinds.get(kind));
    }
    return Collections.unmodifiableList(members);
  }

  /** Returns whether all of another group is here, each member at least as many times. */
  public boolean includes(Group<T> other) {
    return !other.anyMatch(member -> count(member) < other.count(member));
  }

  /**
   * Returns this group with more of one member.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public Group<T> plus(T member, int count) {
    requireNonNull(member, "a group cannot hold null");
    if (count < 0) {
      throw new IllegalArgumentException(
          "a count cannot be negative, but got " + count + " of " + member);
    }
    return plus(new CountedGroup<>(new KindIndex<>(List.of(member)), new int[] {count}));
  }

  /** Returns both groups together. */
  public Group<T> plus(Group<T> other) {
    if ((long) size() + other.size() > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("a group has at most " + Integer.MAX_VALUE + " members");
    }
    KindIndex<T> both = kindsWith(other);
    int[] counts = Arrays.copyOf(counts(), both.size());
    for (int kind = other.nextKind(0); kind >= 0; kind = other.nextKind(kind + 1)) {
      counts[other.kindIn(both, kind)] += other.countAt(kind);
    }
    return new CountedGroup<>(both, counts);
  }

  /** Returns those who are left when another group goes; any of it who are not here are ignored. */
  public Group<T> minus(Group<T> other) {
    int[] counts = counts();
    for (int kind = other.nextKind(0); kind >= 0; kind = other.nextKind(kind + 1)) {
      int ours = other.kindIn(kinds, kind);
      if (ours != KindIndex.ABSENT) {
        counts[ours] = Math.max(counts[ours] - other.countAt(kind), 0);
      }
    }
    return new CountedGroup<>(kinds, counts);
  }

  @Override
  @SuppressWarnings("exports")
  public final boolean equals(@Nullable Object other) {
    if (!(other instanceof Group<?> that) || size() != that.size()) {
      return false;
    }
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      int theirs = kindIn(that.kinds, kind);
      if (theirs == KindIndex.ABSENT || that.countAt(theirs) != countAt(kind)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public final int hashCode() {
    int hash = 0;
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      // SplitMix64's mixing. With less, sums over small numbers coincide.
      long mixed =
          (((long) kinds.get(kind).hashCode() << 32) + countAt(kind)) * 0x9E3779B97F4A7C15L;
      mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
      hash += (int) (((mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL) >>> 32);
    }
    return hash;
  }

  /**
   * Returns the members by their own {@code toString}, as in {@code farmer, 2 goat}, or {@code
   * nobody}. For people to read there is {@link River#describe(Group)}.
   */
  @Override
  public final String toString() {
    return listed(member -> (count(member) > 1 ? count(member) + " " : "") + member);
  }

  /** Returns the members by the names that they have in the river whose group this is. */
  final String inWords() {
    return listed(this::inWords);
  }

  /** A river that names nobody refuses in the terms of its moves. */
  final String inRefusal() {
    return kinds.names.isEmpty() ? toString() : inWords();
  }

  abstract int countAt(int kind);

  /** Returns the first kind from this one on that has a member here, or -1. */
  abstract int nextKind(int from);

  /** Returns the count of each kind, in a new array. */
  int[] counts() {
    int[] counts = new int[kinds.size()];
    for (int kind = nextKind(0); kind >= 0; kind = nextKind(kind + 1)) {
      counts[kind] = countAt(kind);
    }
    return counts;
  }

  /** Returns this group in the order of a cast. */
  final Group<T> orderedAs(Group<T> cast) {
    return kinds == cast.kinds
        ? this
        : new CountedGroup<>(cast.kinds, new int[cast.kinds.size()]).plus(this);
  }

  private String listed(Function<T, String> words) {
    return isEmpty() ? "nobody" : distinct().stream().map(words).collect(Collectors.joining(", "));
  }

  private String inWords(T member) {
    int count = count(member);
    KindIndex.Noun noun = kinds.names.get(member);
    if (noun == null) {
      return (count > 1 ? count + " × " : "") + member;
    }
    return count > 1 ? count + " " + noun.plural() : noun.singular();
  }

  private int kindIn(KindIndex<?> other, int kind) {
    return other == kinds ? kind : other.indexOf(kinds.get(kind));
  }

  private KindIndex<T> kindsWith(Group<T> other) {
    if (other.kinds == kinds || !other.anyMatch(this::isStranger)) {
      return kinds;
    }
    List<T> both = new ArrayList<>();
    for (int kind = 0; kind < kinds.size(); kind++) {
      both.add(kinds.get(kind));
    }
    other.distinct().stream().filter(this::isStranger).forEach(both::add);
    return new KindIndex<>(both, kinds.names);
  }

  private boolean isStranger(T member) {
    return kinds.indexOf(member) == KindIndex.ABSENT;
  }
}
