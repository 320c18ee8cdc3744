package io.github.movewright.view.internal.svg;

import static io.github.movewright.view.internal.picture.Numbers.brief;

import java.util.List;

/** When each frame of a looping animation begins, and the SMIL attributes that say so. */
final class SvgClock {
  private static final double SECONDS_AT_END = 2.5;

  private final double[] starts;
  private final double haste;
  private final double loop;

  /** Takes how long each frame lasts, and speeds all up if the last would come too late. */
  SvgClock(List<Double> seconds, double latest) {
    starts = new double[seconds.size()];
    for (int frame = 1; frame < starts.length; frame++) {
      starts[frame] = starts[frame - 1] + seconds.get(frame - 1);
    }
    double last = starts[starts.length - 1];
    haste = last > latest ? latest / last : 1;
    loop = last * haste + SECONDS_AT_END;
  }

  /** Opens a group that is seen from one frame until another begins. */
  String opening(int first, int end) {
    boolean toEnd = end == starts.length;
    if (first == 0 && toEnd) {
      return "<g>";
    }
    String values = (first > 0 ? "none;" : "") + "inline" + (toEnd ? "" : ";none");
    String times =
        "0" + (first > 0 ? ";" + keyTime(first, 0) : "") + (toEnd ? "" : ";" + keyTime(end, 0));
    return (toEnd ? "<g>" : "<g display=\"none\">")
        + ("<animate attributeName=\"display\" calcMode=\"discrete\"" + looping(values, times));
  }

  /** Returns the share of the loop that has passed, some seconds into a frame. */
  String keyTime(int frame, double seconds) {
    return brief((starts[frame] + seconds) * haste / loop);
  }

  /** Ends an animation's element. */
  String looping(String values, String times) {
    return (" repeatCount=\"indefinite\" dur=\"" + brief(loop) + "s\"")
        + (" values=\"" + values + "\" keyTimes=\"" + times + "\"/>");
  }
}
