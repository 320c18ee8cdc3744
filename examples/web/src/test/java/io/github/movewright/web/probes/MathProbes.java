package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.List;
import java.util.stream.IntStream;

/** {@code Math} and {@code StrictMath}. */
final class MathProbes {
  private MathProbes() {}

  static void run(Probes p) {
    List<Integer> ints = NumberProbes.INTS;
    List<Long> longs = NumberProbes.LONGS;
    List<Double> edges = NumberProbes.DOUBLES;
    p.pairs("floorDiv", ints, ints, (a, b) -> all(Math.floorDiv(a, b), Math.floorMod(a, b)));
    p.pairs(
        "floorDiv long",
        longs,
        longs,
        (a, b) -> all(Math.floorDiv(a, b), Math.floorMod(a, b), Math.floorMod(a, b.intValue())));
    p.pairs(
        "exact",
        ints,
        ints,
        (a, b) ->
            all(
                attempt(() -> Math.addExact(a, b)),
                attempt(() -> Math.subtractExact(a, b)),
                attempt(() -> Math.multiplyExact(a, b)),
                Math.multiplyFull(a, b),
                Math.abs(a)));
    p.pairs(
        "exact long",
        longs,
        longs,
        (a, b) ->
            all(
                attempt(() -> Math.addExact(a, b)),
                attempt(() -> Math.subtractExact(a, b)),
                attempt(() -> Math.multiplyExact(a, b)),
                Math.multiplyHigh(a, b),
                attempt(() -> Math.toIntExact(a))));

    List<Double> reals = p.drawn(edges, 100, () -> (p.below(4001) - 2000) / 8.0);
    p.each(
        "round", reals, a -> all(Math.round(a), Math.round(a.floatValue()), StrictMath.round(a)));
    p.each("rint", reals, a -> all(Math.rint(a), Math.floor(a), Math.ceil(a)));
    p.each(
        "signs",
        reals,
        a ->
            all(
                Math.abs(a),
                Math.signum(a),
                Math.abs(a.floatValue()),
                Math.signum(a.floatValue()),
                Math.sqrt(a),
                Math.toRadians(a),
                Math.toDegrees(a)));
    p.each(
        "ulp",
        edges,
        a ->
            all(
                Math.ulp(a),
                Math.ulp(a.floatValue()),
                Math.nextUp(a),
                Math.nextDown(a),
                Math.nextUp(a.floatValue()),
                Math.getExponent(a)));
    p.pairs(
        "min",
        edges,
        edges,
        (a, b) ->
            all(
                Math.min(a, b),
                Math.max(a, b),
                Math.min(a.floatValue(), b.floatValue()),
                Math.max(a.floatValue(), b.floatValue()),
                Math.nextAfter(a, b)));
    p.pairs("IEEEremainder", edges, edges, Math::IEEEremainder);
    p.pairs(
        "scalb",
        edges,
        List.of(0, 3, -3, -140, 1000, -1074, -1100, Integer.MIN_VALUE),
        (a, b) -> all(Math.scalb(a, b), Math.scalb(a.floatValue(), b)));

    // The last bit of these is left open, so they are compared as floats.
    p.each(
        "trigonometry",
        reals,
        a ->
            all(
                (float) Math.sin(a),
                (float) Math.cos(a),
                (float) Math.tan(a),
                (float) Math.asin(a),
                (float) Math.acos(a),
                (float) Math.atan(a)));
    p.each(
        "exponentials",
        reals,
        a ->
            all(
                (float) Math.exp(a),
                (float) Math.log(a),
                (float) Math.log10(a),
                (float) Math.cbrt(a),
                (float) Math.sinh(a),
                (float) Math.cosh(a),
                (float) Math.tanh(a),
                (float) Math.expm1(a),
                (float) Math.log1p(a)));
    p.pairs(
        "of two",
        edges,
        edges,
        (a, b) -> all((float) Math.pow(a, b), (float) Math.atan2(a, b), (float) Math.hypot(a, b)));
    List<Integer> small = IntStream.rangeClosed(0, 14).boxed().toList();
    p.pairs("whole powers", small, small, (a, b) -> Math.pow(a, b) < 0x1p53 ? Math.pow(a, b) : 0);
    p.each(
        "whole results",
        small,
        a ->
            all(
                Math.log10(Math.pow(10, a)),
                Math.cbrt(a * a * a),
                Math.hypot(3 * a, 4 * a),
                (int) (Math.log(1 << a) / Math.log(2))));

    List<Double> wide = p.drawn(reals, 400, () -> Math.scalb(p.bits() / 0x1p63, p.below(24) - 13));
    p.each(
        "StrictMath",
        wide,
        a ->
            all(
                StrictMath.log(a),
                StrictMath.log10(a),
                StrictMath.exp(a),
                StrictMath.sqrt(a),
                StrictMath.pow(1.7, a),
                StrictMath.pow(a, 7)));
    p.pairs("StrictMath.pow", edges, edges, StrictMath::pow);
  }
}
