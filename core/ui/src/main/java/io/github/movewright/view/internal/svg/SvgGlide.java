package io.github.movewright.view.internal.svg;

import static io.github.movewright.view.internal.picture.Numbers.brief;

import io.github.movewright.view.internal.picture.Pose;
import io.github.movewright.view.internal.picture.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A part that glides at the start of a frame.
 *
 * @param id its definition
 * @param poses where it is at even intervals, as {@code Motion} has worked out
 * @param seconds how long that takes
 */
record SvgGlide(String id, int frame, List<Pose> poses, double seconds) implements SvgLayer.Markup {
  @Override
  public String write(SvgClock clock) {
    StringBuilder times = new StringBuilder("0");
    for (int index = 0; index < poses.size(); index++) {
      times.append(';').append(clock.keyTime(frame, seconds * index / (poses.size() - 1)));
    }
    String keyTimes = times + ";1";
    List<Transform> steps = new ArrayList<>(List.of(poses.get(0).transform()));
    // Angles run on past a full turn, so that no step goes the long way round.
    poses.forEach(pose -> steps.add(steps.get(steps.size() - 1).towards(pose.transform(), 1)));
    steps.remove(0);
    Transform last = steps.get(steps.size() - 1);
    Function<String, String> transform =
        type -> "<animateTransform attributeName=\"transform\" type=\"" + type + "\"";
    return ("<g"
            + SvgCanvas.attribute(Transform.of(last.x(), last.y(), 1))
            + SvgCanvas.opacity(poses.get(poses.size() - 1).opacity())
            + ">")
        + animation(
            transform.apply("translate"),
            steps,
            at -> brief(at.x()) + " " + brief(at.y()),
            clock,
            keyTimes)
        + animation(
            "<animate attributeName=\"opacity\"",
            poses,
            pose -> brief(pose.opacity()),
            clock,
            keyTimes)
        + ("<g" + SvgCanvas.attribute(new Transform(0, 0, last.degrees(), 1, false)) + ">")
        + animation(transform.apply("rotate"), steps, at -> brief(at.degrees()), clock, keyTimes)
        + ("<use href=\"#"
            + id
            + "\""
            + SvgCanvas.attribute(new Transform(0, 0, 0, last.scale(), last.mirrored()))
            + ">")
        + animation(
            transform.apply("scale"),
            steps,
            at -> brief(at.scaleX()) + " " + brief(at.scale()),
            clock,
            keyTimes)
        + "</use></g></g>";
  }

  /** Returns the element that animates one quantity, or nothing if that stays the same. */
  private static <T> String animation(
      String opening, List<T> samples, Function<T, String> value, SvgClock clock, String keyTimes) {
    List<String> values = samples.stream().map(value).toList();
    if (values.stream().allMatch(values.get(0)::equals)) {
      return "";
    }
    String held =
        values.get(0) + ";" + String.join(";", values) + ";" + values.get(values.size() - 1);
    return opening + clock.looping(held, keyTimes);
  }
}
