package example;

import io.github.movewright.place.Placer;
import java.util.List;

/** The placer alone: a teacher and two rivals on a bench for five. */
final class Seating {
  public static void main(String[] args) {
    Placer<String, Integer> bench =
        Placer.<String, Integer>builder(List.of(1, 2, 3, 4, 5))
            .add("teacher", 1)
            .add("rival", 2)
            .where("the teacher sits at an end", "teacher"::equals, seat -> seat == 1 || seat == 5)
            .pair("rivals sit apart", (a, p, b, q) -> !a.equals(b) || Math.abs(p - q) > 1)
            .build();

    bench.all().forEach(System.out::println);
    System.out.println(bench.count().orElseThrow() + " seatings");
  }
}
