package io.github.movewright.view.internal.paint;

import io.github.movewright.view.internal.PieceIds;
import io.github.movewright.view.internal.picture.Pose;
import io.github.movewright.view.internal.picture.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Glides the parts that have ids from one screen to the next. It only says where they are at a
 * time, in milliseconds, so nothing ever waits for it: a new screen turns them from where they are.
 */
public final class Motion {
  private static final long SHORTEST_LEG = 130;
  private static final long LONGEST_LEG = 800;
  private static final long MILLIS_A_SPAN = 1300;
  private static final long LONGEST_JOURNEY = 1600;

  private record Key(Object id, int occurrence) {}

  private record Journey(Key key, PlacedPart part, List<Pose> poses) {}

  private final Map<Key, Tween> tweens = new HashMap<>();
  private final Map<Key, PlacedPart> leaving = new LinkedHashMap<>();
  private Map<Key, Integer> indices = Map.of();
  private List<PlacedPart> parts = List.of();

  /** Makes a motion with nothing in it. */
  public Motion() {}

  /** Puts new parts in place at once. */
  public void jumpTo(List<PlacedPart> next) {
    tweens.clear();
    leaving.clear();
    parts = next;
    indices = indicesOf(next);
  }

  /** Starts towards new parts. One whose goal is the same as before goes on undisturbed. */
  public void glideTo(List<PlacedPart> next, long now) {
    tweens.values().removeIf(tween -> tween.end() <= now);
    leaving.keySet().retainAll(tweens.keySet());
    Map<Key, Integer> nextIndices = indicesOf(next);
    List<Journey> journeys = new ArrayList<>();
    nextIndices.forEach(
        (key, index) -> {
          PlacedPart goal = next.get(index);
          Integer earlier = indices.get(key);
          if (goal.isHeld()) {
            tweens.remove(key);
          } else if (earlier == null) {
            leaving.remove(key);
            Pose pose = goal.part().pose();
            journeys.add(new Journey(key, goal, List.of(invisible(pose), pose)));
          } else if (!parts.get(earlier).part().pose().equals(goal.part().pose())) {
            Pose from = poseOf(key, parts.get(earlier), now);
            // A piece that was carried has come most of its way.
            boolean wasHeld = parts.get(earlier).isHeld();
            journeys.add(
                new Journey(
                    key, goal, wasHeld ? List.of(from, goal.part().pose()) : way(from, goal)));
          }
        });
    indices.forEach(
        (key, index) -> {
          if (!nextIndices.containsKey(key)) {
            Pose pose = poseOf(key, parts.get(index), now);
            leaving.put(key, parts.get(index));
            journeys.add(new Journey(key, parts.get(index), List.of(pose, invisible(pose))));
          }
        });
    List<Long> times = timetable(journeys, now);
    for (Journey journey : journeys) {
      tweens.put(journey.key, new Tween(journey.poses, times.subList(0, journey.poses.size())));
    }
    parts = next;
    indices = nextIndices;
  }

  /** Returns when all will have come to rest, or the least of all times if nothing glides. */
  public long end() {
    return tweens.values().stream().mapToLong(Tween::end).max().orElse(Long.MIN_VALUE);
  }

  /**
   * Returns the parts as they are at a time, then those that fade out, and any piece that is
   * lifted.
   */
  public List<PlacedPart> at(long now) {
    return at(now, now);
  }

  /** Returns the parts as they are at one time, in the order that they have at another. */
  public List<PlacedPart> at(long now, long orderedAt) {
    if (tweens.isEmpty() && parts.stream().noneMatch(PlacedPart::isHeld)) {
      return parts;
    }
    List<PlacedPart> posed = new ArrayList<>(parts);
    indices.forEach(
        (key, index) ->
            posed.set(index, parts.get(index).withPose(poseOf(key, parts.get(index), now))));
    leaving.forEach((key, part) -> posed.add(part.withPose(poseOf(key, part, now))));
    List<PlacedPart> lifted = posed.stream().filter(part -> isLifted(part, orderedAt)).toList();
    posed.removeIf(part -> isLifted(part, orderedAt));
    posed.addAll(lifted);
    return posed;
  }

  /** A piece in the hand, or on its route, passes over the others. */
  private boolean isLifted(PlacedPart part, long now) {
    if (part.part().id() instanceof PieceIds.Id id && !part.isHeld()) {
      Key key = new Key(id, 1);
      Tween tween = tweens.get(key);
      return tween != null && now < tween.end() && !leaving.containsKey(key);
    }
    return part.isHeld();
  }

  private Pose poseOf(Key key, PlacedPart part, long now) {
    Tween tween = tweens.get(key);
    return tween == null ? part.part().pose() : tween.at(now);
  }

  private static Pose invisible(Pose pose) {
    return new Pose(pose.transform(), 0);
  }

  private static List<Pose> way(Pose from, PlacedPart goal) {
    List<Pose> poses = new ArrayList<>(List.of(from));
    for (Vector point : goal.part().waypoints()) {
      poses.add(new Pose(from.transform().withOrigin(point), from.opacity()));
    }
    poses.add(goal.part().pose());
    return poses;
  }

  /** Each leg lasts as long as the part that has farthest to go in it needs. */
  private static List<Long> timetable(List<Journey> journeys, long now) {
    int legs = journeys.stream().mapToInt(each -> each.poses.size() - 1).max().orElse(0);
    double[] millis = new double[legs];
    for (Journey journey : journeys) {
      for (int leg = 0; leg < journey.poses.size() - 1; leg++) {
        Vector from = journey.poses.get(leg).transform().origin();
        double far = from.distanceTo(journey.poses.get(leg + 1).transform().origin());
        double needed = SHORTEST_LEG + MILLIS_A_SPAN * far / journey.part.span();
        millis[leg] = Math.max(millis[leg], Math.min(needed, LONGEST_LEG));
      }
    }
    double haste = Math.min(1, LONGEST_JOURNEY / Arrays.stream(millis).sum());
    List<Long> times = new ArrayList<>(List.of(now));
    double elapsed = 0;
    for (double leg : millis) {
      elapsed += leg * haste;
      times.add(now + Math.round(elapsed));
    }
    return times;
  }

  private static Map<Key, Integer> indicesOf(List<PlacedPart> parts) {
    Map<Object, Integer> counts = new HashMap<>();
    Map<Key, Integer> indices = new LinkedHashMap<>();
    for (int index = 0; index < parts.size(); index++) {
      Object id = parts.get(index).part().id();
      if (id != null) {
        indices.put(new Key(id, counts.merge(id, 1, Integer::sum)), index);
      }
    }
    return indices;
  }
}
