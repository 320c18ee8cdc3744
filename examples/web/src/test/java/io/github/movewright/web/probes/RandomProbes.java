package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded generators. */
final class RandomProbes {
  private RandomProbes() {}

  static void run(Probes p) {
    List<Long> seeds = List.of(0L, 42L, -1L, p.bits(), p.bits());
    List<Integer> ints =
        List.of(-5, 0, 1, 6, 16, 1000, (1 << 30) + 1, Integer.MIN_VALUE, Integer.MAX_VALUE);
    draw(
        p,
        "plain",
        seeds,
        r -> all(r.nextInt(), r.nextLong(), r.nextBoolean(), r.nextFloat(), r.nextDouble()));
    draw(p, "nextGaussian", seeds, r -> r.nextGaussian());
    draw(
        p,
        "setSeed",
        seeds,
        r -> all(r.nextGaussian(), after(() -> r.setSeed(7), r).nextGaussian()));
    draw(
        p,
        "nextBytes",
        seeds,
        r -> {
          byte[] bytes = new byte[7];
          r.nextBytes(bytes);
          return bytes;
        });
    draw(
        p,
        "bounded reals",
        seeds,
        r -> all(r.nextDouble(7), r.nextDouble(-1, 3), r.nextFloat(7), r.nextFloat(-1, 3)));
    draw(
        p,
        "streams",
        seeds,
        r ->
            all(
                r.ints(3).toArray(),
                r.ints(3, 1, 7).toArray(),
                r.longs(2).toArray(),
                r.longs(2, 5, 9).toArray(),
                r.doubles(2).toArray(),
                r.doubles(2, 1, 9).toArray(),
                r.ints(0, 9).distinct().limit(4).toArray()));
    draw(
        p,
        "shuffle",
        seeds,
        r -> {
          List<Integer> array = new ArrayList<>(ints);
          List<Integer> linked = new LinkedList<>(ints);
          Collections.shuffle(array, r);
          Collections.shuffle(linked, r);
          return all(array, linked);
        });
    for (int bound : ints) {
      draw(p, "nextInt " + bound, seeds, r -> r.nextInt(bound));
      draw(p, "nextInt from -5 to " + bound, seeds, r -> r.nextInt(-5, bound));
      draw(p, "nextInt from 2 to " + bound, seeds, r -> r.nextInt(2, bound));
    }
    for (long bound : NumberProbes.LONGS) {
      draw(p, "nextLong " + bound, seeds, r -> r.nextLong(bound));
      draw(p, "nextLong from -1 to " + bound, seeds, r -> r.nextLong(-1, bound));
    }
    p.each(
        "SplittableRandom",
        seeds,
        seed -> {
          SplittableRandom r = new SplittableRandom(seed);
          return all(
              r.nextInt(),
              r.nextInt(6),
              r.nextInt(2, 9),
              r.nextLong(),
              r.nextLong(99),
              r.nextDouble(),
              r.nextBoolean(),
              r.split().nextLong(),
              r.ints(3, 0, 9).toArray());
        });
  }

  private static void draw(Probes p, String name, List<Long> seeds, Probes.Call<Random> call) {
    p.each(
        "Random " + name,
        seeds,
        seed -> {
          Random random = new Random(seed);
          return all(call.with(random), call.with(random), call.with(random), random.nextInt());
        });
  }
}
