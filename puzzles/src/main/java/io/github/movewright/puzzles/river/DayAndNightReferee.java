package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;
import java.util.Optional;

/**
 * The rules of the cats, owls and hens. The time counts trips from 0 at dawn to 3 before the next.
 */
final class DayAndNightReferee {
  static final String SLEEP = "owls sleep by day, and hens by night";

  private static final int DUSK = 2;
  private static final int DAWN = 4;

  boolean areAlike(Group<String> crew) {
    return crew.distinct().size() == 1;
  }

  /** Returns the time after a trip, or nothing if its crew is asleep. */
  Optional<Integer> timeAfter(int time, Group<String> crew) {
    return crew.has(sleeper(time)) ? Optional.empty() : Optional.of((time + 1) % DAWN);
  }

  String describe(int time) {
    String trips = time % DUSK == 0 ? "2 more trips" : "1 more trip";
    return (isNight(time) ? "night" : "day") + ": " + sleeper(time) + "s sleep for " + trips;
  }

  static boolean isNight(int time) {
    return time >= DUSK;
  }

  private static String sleeper(int time) {
    return isNight(time) ? "hen" : "owl";
  }
}
