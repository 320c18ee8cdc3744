package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.Arrays;
import java.util.List;

/** Operators, arrays, records, enums and exceptions. */
final class LanguageProbes {
  record Real(double x, float y, long n, char c, String name) {}

  record Whole(byte b, short s, boolean flag, List<String> list) {}

  enum Suit {
    CLUBS,
    HEARTS {
      @Override
      public String toString() {
        return "red";
      }
    }
  }

  private LanguageProbes() {}

  static void run(Probes p) {
    operators(p);
    arrays(p);
    List<Double> reals = List.of(0.0, -0.0, 1.5, Double.NaN);
    p.pairs(
        "record of double",
        reals,
        reals,
        (a, b) -> new Real(a, 1, 2, 'c', null).equals(new Real(b, 1, 2, 'c', null)));
    p.pairs(
        "record of float",
        reals,
        reals,
        (a, b) ->
            new Real(1, a.floatValue(), 2, 'c', "")
                .equals(new Real(1, b.floatValue(), 2, 'c', "")));
    List<Object> records =
        Arrays.asList(
            new Real(1, 1, 2, 'c', "a"),
            new Real(1, 1, 3, 'c', "a"),
            new Real(1, 1, 2, 'd', "a"),
            new Real(1, 1, 2, 'c', "b"),
            new Whole((byte) -1, (short) 2, true, List.of("x")),
            null);
    p.pairs("record", records, records, (a, b) -> all(a.equals(b), a.toString()));
    p.each(
        "enum",
        Arrays.asList("CLUBS", "HEARTS", "red"),
        name -> {
          Suit suit = Suit.valueOf(name);
          return all(
              suit,
              suit.name(),
              suit.compareTo(Suit.CLUBS),
              suit.getDeclaringClass().getSimpleName(),
              Enum.valueOf(Suit.class, name));
        });
    p.of("enum constants", () -> Suit.class.getEnumConstants());
    List<Object> things =
        Arrays.asList("a", 1, 2L, 'c', new int[0], new String[0], Suit.CLUBS, null);
    p.each(
        "cast",
        things,
        thing ->
            all(
                attempt(() -> (String) thing),
                attempt(() -> (int) thing),
                attempt(() -> ((Object[]) thing).length)));
    p.each(
        "class",
        things,
        thing ->
            all(
                thing.getClass().getName(),
                attempt(thing.getClass()::getSimpleName),
                attempt(() -> Number.class.isInstance(thing)),
                thing instanceof Comparable));
    p.each("Class.cast", things, Number.class::cast);
    p.each(
        "switch",
        Arrays.asList("Aa", "BB", "c", null),
        text ->
            switch (text) {
              case "Aa" -> 1;
              case "BB" -> 2;
              default -> 3;
            });
    p.of(
        "concatenation",
        () -> "" + 1 + 'a' + 2L + (byte) -3 + 1.5f + 0.1 + true + null + (char) ('a' + 1));
    p.of(
        "small boxes are shared",
        () ->
            all(
                (Object) 127 == (Object) 127,
                (Object) 'a' == (Object) 'a',
                (Object) (-128L) == (Object) (-128L),
                (Object) (short) 5 == (Object) (short) 5,
                (Object) (byte) 5 == (Object) (byte) 5));
    p.of(
        "exception",
        () -> {
          RuntimeException outer = new IllegalStateException(new ArithmeticException("inner"));
          outer.addSuppressed(new Error());
          return all(outer, outer.getCause(), outer.getSuppressed());
        });
  }

  private static void operators(Probes p) {
    List<Integer> ints = NumberProbes.INTS;
    List<Long> longs = NumberProbes.LONGS;
    List<Double> reals = NumberProbes.DOUBLES;
    p.pairs("int /", ints, ints, (a, b) -> all(attempt(() -> a / b), attempt(() -> a % b)));
    p.pairs("long /", longs, longs, (a, b) -> all(attempt(() -> a / b), attempt(() -> a % b)));
    p.each(
        "constant divisor",
        ints,
        a -> all(a / -1, a % -1, a / 7, a % 7, a / 8, a % 8, a.longValue() / -1L));
    p.each(
        "unused quotient",
        ints,
        a -> {
          int quotient = 1 / a;
          return a > 0 ? "" + quotient : "";
        });
    p.each(
        "message of / 0",
        List.of(0),
        zero -> {
          try {
            return 1 / zero;
          } catch (ArithmeticException fault) {
            return fault.getMessage();
          }
        });
    p.pairs(
        "shifts",
        longs,
        ints,
        (a, b) -> all(a << b, a >> b, a >>> b, a.intValue() << b, a.intValue() >>> b));
    p.pairs("double %", reals, reals, (a, b) -> all(a % b, a.floatValue() % b.floatValue()));
    p.pairs(
        "double <",
        reals,
        reals,
        (a, b) -> all(a < b, a <= b, !(a > b), !(a >= b), (double) a == b, (double) a != b));
    p.pairs("double /", reals, reals, (a, b) -> all(a / b, a - b, a.floatValue() * b.floatValue()));
    p.each(
        "double casts",
        reals,
        a ->
            all(
                (int) (double) a,
                (long) (double) a,
                (char) (double) a,
                (byte) (double) a,
                (float) (double) a,
                (int) a.floatValue(),
                (long) a.floatValue(),
                -a,
                -a.floatValue()));
    p.each(
        "long casts",
        longs,
        a ->
            all(
                (double) a,
                (float) a,
                (short) (long) a,
                (char) (long) a,
                (byte) (long) a,
                (float) a.intValue()));
  }

  private static void arrays(Probes p) {
    List<Integer> sizes = List.of(-1, 0, 2, 3);
    p.each(
        "new array",
        sizes,
        n ->
            all(
                attempt(() -> new int[n]),
                attempt(() -> new String[n]),
                attempt(() -> Arrays.copyOf(new Integer[1], n))));
    p.pairs("new matrix", sizes, sizes, (n, m) -> new long[n][m]);
    p.each("array index", sizes, i -> (new char[] {'a', 'b', 'c'})[i]);
    p.each(
        "null array",
        Arrays.asList((int[]) null, new int[1]),
        array ->
            all(
                attempt(() -> array.length),
                attempt(() -> array.clone()),
                attempt(() -> array[0] = 1)));
    for (int length : sizes) {
      p.pairs(
          "arraycopy " + length,
          sizes,
          sizes,
          (from, to) -> {
            int[] numbers = {1, 2, 3, 4, 5};
            Object[] texts = {"a", "b", "c", "d"};
            return all(
                attempt(
                    () ->
                        after(() -> System.arraycopy(numbers, from, numbers, to, length), numbers)),
                attempt(
                    () -> after(() -> System.arraycopy(texts, from, texts, to, length), texts)));
          });
    }
  }
}
