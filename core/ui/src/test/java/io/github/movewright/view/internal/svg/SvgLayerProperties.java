package io.github.movewright.view.internal.svg;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SvgLayerProperties {
  @Property(seed = "5", tries = 60)
  void everyFrameShowsItsOwnElementsInTheirOrder(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    SvgLayer layer = new SvgLayer(true);
    List<String> frames = new ArrayList<>();
    for (int frame = 0; frame < 6; frame++) {
      List<String> letters =
          Stream.generate(() -> dice.pick(List.of("A", "B", "C", "D")))
              .limit(dice.below(6))
              .toList();
      layer.show(letters.stream().<SvgLayer.Markup>map(SvgLayer.Still::new).toList(), frame);
      frames.add(String.join("", letters));
    }
    StringBuilder svg = new StringBuilder();
    // With the pause at the end, the loop lasts ten seconds.
    layer.writeTo(svg, new SvgClock(Collections.nCopies(6, 1.5), 60));

    assertThat(IntStream.range(0, 6).mapToObj(frame -> seenAt(svg.toString(), 0.15 * frame + 0.01)))
        .isEqualTo(frames);
  }

  private static String seenAt(String svg, double share) {
    return svg.lines()
        .filter(group -> !group.contains("keyTimes") || isInline(group, share))
        .map(group -> group.replaceAll("<[^>]*>", ""))
        .collect(Collectors.joining());
  }

  private static boolean isInline(String group, double share) {
    long begun =
        Stream.of(listed(group, "keyTimes"))
            .filter(time -> Double.parseDouble(time) <= share)
            .count();
    return listed(group, "values")[(int) begun - 1].equals("inline");
  }

  private static String[] listed(String group, String attribute) {
    return group.replaceAll(".*" + attribute + "=\"([^\"]*)\".*", "$1").split(";", -1);
  }
}
