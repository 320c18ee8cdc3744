package io.github.movewright.view.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.view.Picture;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Paths, transforms and hit-testing, held against Java 2D's geometry. */
class OutlineProperties {
  @Property(seed = "1", tries = 40)
  void aPlacedPathCoversWhatJava2dSaysItDoes(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    int[] n = IntStream.generate(() -> dice.below(100)).limit(14).toArray();
    Path2D expected = new Path2D.Double();
    expected.moveTo(n[0], n[1]);
    expected.curveTo(n[2], n[3], n[4], n[5], n[6], n[7]);
    expected.quadTo(n[8], n[9], n[10], n[11]);
    expected.lineTo(n[12], n[13]);
    expected.closePath();
    String data =
        String.format(
            Locale.ROOT,
            "M%d %dC%d %d %d %d %d %dQ%d %d %d %d L%d,%d z",
            IntStream.of(n).boxed().toArray());
    int degrees = dice.below(360);
    AffineTransform placing = AffineTransform.getTranslateInstance(50, 40);
    placing.scale(-1, 1);
    placing.rotate(Math.toRadians(degrees));
    placing.scale(0.8, 0.8);
    placing.translate(-50, -50);
    Picture inner = Picture.path(data).moved(-50, -50).scaled(0.8);

    assertCovers(
        Picture.of(Picture.of(inner).turned(degrees)).mirrored().moved(50, 40),
        placing.createTransformedShape(expected),
        dice);
  }

  @Property(seed = "2", tries = 40)
  void anArcIsThePartOfItsEllipseThatItsFlagsChoose(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    int extent = (20 + dice.below(320)) * (dice.below(2) == 0 ? 1 : -1);
    int tilt = dice.below(180);
    Arc2D arc = new Arc2D.Double(5, 25, 90, 50, dice.below(360), extent, Arc2D.CHORD);
    AffineTransform turn = AffineTransform.getRotateInstance(Math.toRadians(tilt), 50, 50);
    Point2D from = turn.transform(arc.getStartPoint(), null);
    Point2D to = turn.transform(arc.getEndPoint(), null);
    String flags = (Math.abs(extent) > 180 ? "1" : "0") + (extent < 0 ? "1" : "0");
    String data =
        "M"
            + from.getX()
            + " "
            + from.getY()
            + "A45 25 "
            + tilt
            + " "
            + flags
            + to.getX()
            + " "
            + to.getY()
            + "z";

    assertCovers(Picture.path(data), turn.createTransformedShape(arc), dice);
  }

  private static void assertCovers(Picture picture, Shape expected, Dice dice) {
    Part part = PictureNode.partsOf(picture).get(0);
    Shape edge = new BasicStroke(2).createStrokedShape(expected);
    for (int sample = 0; sample < 100; sample++) {
      Vector point = new Vector(dice.below(100) + 0.3, dice.below(100) + 0.3);
      if (!edge.contains(point.x(), point.y())) {
        assertThat(part.covers(point)).isEqualTo(expected.contains(point.x(), point.y()));
      }
    }
  }

  @Test
  void shortFormsMeanWhatTheirLongFormsDo() {
    Map.of(
            "m1 2 3 4h1v-1", "M1 2L4 6L5 6L5 5",
            "M.5.5-1e1-2", "M0.5 0.5L-10 -2",
            "M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0",
            "M0 0q3 3 6 0t6 0", "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0",
            "M1 1H2zl1 1", "M1 1L2 1ZM1 1L2 2",
            " M0,0\n A0 5 0 0 0 3 3 ", "M0 0L3 3")
        .forEach((data, plain) -> assertThat(PathParser.parse(data)).hasToString(plain));
  }

  @Test
  void faultyPathDataIsRefusedWithItsPlace() {
    Map.of(
            "", "expected M at character 1 of the path, but got the end",
            "M0 0L1", "expected a number at character 7 of the path, but got the end",
            "M0 0 X1", "expected a command at character 6 of the path, but got \"X1\"",
            "M0 0z1", "expected a command at character 6 of the path, but got \"1\"",
            "M0 0A1 1 0 2", "expected 0 or 1 at character 12 of the path, but got \"2\"",
            "M1e999 0", "a path's number must be a finite number, but got Infinity")
        .forEach(
            (data, message) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> Picture.path(data))
                    .withMessage(message));
  }

  @Test
  void aLineIsFoundAlongItsStrokeAlone() {
    Part line = PictureNode.partsOf(Picture.line(0, 0, 10, 0, 10, 10).withStroke(0, 2)).get(0);

    assertThat(
            Stream.of(new Vector(5, 0.9), new Vector(10.9, 9), new Vector(7, 3), new Vector(12, 0))
                .map(line::covers))
        .containsExactly(true, true, false, false);
  }

  @Property(seed = "3", tries = 200)
  void numbersAreWrittenToFiveDigits(
      @ForAll int digits, @ForAll @IntRange(min = 0, max = 12) int places) {
    double number = BigDecimal.valueOf(digits, places).doubleValue();
    String text = Numbers.brief(number);

    assertThat(text).matches("0|-?[1-9]\\d*|-?\\d+\\.\\d*[1-9]");
    assertThat(Double.parseDouble(text)).isCloseTo(number, within(Math.abs(number) * 6e-5 + 1e-9));
  }
}
