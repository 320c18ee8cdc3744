package io.github.movewright.view.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Picture;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.internal.picture.PictureNode;
import io.github.movewright.view.internal.picture.Pose;
import java.util.List;
import org.junit.jupiter.api.Test;

class MotionTest {
  private final Motion motion = new Motion();

  private static List<PlacedPart> parts(Picture... pictures) {
    return PictureNode.partsOf(Picture.of(pictures)).stream()
        .map(part -> new PlacedPart(part, 0, Colour.PLAIN, new Box(0, 0, 1000, 1000), 1000))
        .toList();
  }

  private static Picture dot(String id, double x) {
    return Picture.circle(x, 0, 5).withId(id);
  }

  private Pose pose(int index, long time) {
    return motion.at(time).get(index).part().pose();
  }

  private double x(int index, long time) {
    return pose(index, time).transform().x();
  }

  @Test
  void aPartGlidesFromWhereItsIdWasWhateverTheOrder() {
    motion.jumpTo(parts(dot("a", 0), dot("b", 500)));
    motion.glideTo(parts(dot("b", 500), dot("a", 100)), 1000);
    long end = motion.end();

    assertThat(List.of(x(1, 1000), x(1, (1000 + end) / 2), x(1, end)))
        .containsExactly(0.0, 50.0, 100.0);
    assertThat(x(0, 1050)).isEqualTo(500);
  }

  @Test
  void aNewGoalTurnsAPartFromWhereItIsAndTheSameGoalLeavesItAlone() {
    motion.jumpTo(parts(dot("a", 0), dot("b", 0)));
    motion.glideTo(parts(dot("a", 200), dot("b", 200)), 0);
    double soon = x(0, 100);
    double later = x(0, 200);
    motion.glideTo(parts(dot("a", 200), dot("b", -50)), 100);

    assertThat(x(0, 200)).isEqualTo(later);
    assertThat(x(1, 100)).isEqualTo(soon).isPositive();
    assertThat(x(1, motion.end())).isEqualTo(-50);
  }

  @Test
  void partsFadeInAndOutAndAreThenForgotten() {
    motion.jumpTo(parts(dot("old", 0)));
    motion.glideTo(parts(dot("new", 9)), 0);

    assertThat(List.of(pose(0, 0).opacity(), pose(1, 0).opacity())).containsExactly(0.0, 1.0);
    assertThat(List.of(pose(0, 999).opacity(), pose(1, 999).opacity())).containsExactly(1.0, 0.0);
    motion.glideTo(parts(dot("new", 9)), 999);
    assertThat(motion.at(999)).hasSize(1);
  }

  @Test
  void aPassengerKeepsUpWithTheBoatAndOnlyThenStepsOff() {
    motion.jumpTo(parts(dot("boat", 0), dot("goat", 10)));
    motion.glideTo(parts(dot("boat", 300), dot("goat", 400).withWaypoint(310, 0)), 0);

    long time = 0;
    for (; x(0, time) < 300; time += 10) {
      assertThat(x(1, time) - x(0, time)).isCloseTo(10, within(1e-9));
    }
    assertThat(time).isBetween(200L, motion.end() - 100);
    assertThat(x(1, motion.end())).isEqualTo(400);
  }

  @Test
  void aTurnGoesTheShorterWayAndALongRouteIsHurried() {
    Picture arrow = Picture.line(0, 0, 9, 0);
    motion.jumpTo(parts(arrow.turned(350).withId("a")));
    motion.glideTo(parts(arrow.turned(10).withId("a")), 0);
    assertThat(pose(0, motion.end() / 2).transform().degrees()).isEqualTo(360);

    Picture walker = dot("a", 0);
    for (int step = 0; step < 100; step++) {
      walker = walker.withWaypoint(step, step);
    }
    motion.glideTo(parts(walker), 1000);
    assertThat(motion.end()).isBetween(2000L, 3000L);
  }
}
