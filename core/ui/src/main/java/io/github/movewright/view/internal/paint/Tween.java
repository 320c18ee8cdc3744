package io.github.movewright.view.internal.paint;

import io.github.movewright.view.internal.picture.Pose;
import java.util.List;

/**
 * One part's glide through some poses, easing in and out of each.
 *
 * @param times when it is in each pose, in milliseconds
 */
record Tween(List<Pose> poses, List<Long> times) {
  long end() {
    return times.get(times.size() - 1);
  }

  Pose at(long now) {
    for (int leg = 1; leg < poses.size(); leg++) {
      if (now < times.get(leg)) {
        long start = times.get(leg - 1);
        double share = (double) Math.max(now - start, 0) / Math.max(times.get(leg) - start, 1);
        return poses.get(leg - 1).towards(poses.get(leg), share * share * (3 - 2 * share));
      }
    }
    return poses.get(poses.size() - 1);
  }
}
