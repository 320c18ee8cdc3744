package io.github.movewright.puzzles.river;

import io.github.movewright.game.Settings;
import io.github.movewright.river.River;
import java.util.List;
import java.util.regex.Pattern;

/** The settings of the classic rivers, and the way back from settings to a river. */
final class RiverSettings {
  static final int MOST_ALIKE = 1_000_000;
  static final int MOST_DIFFERENT = 1000;
  static final List<String> IDS =
      List.of(
          "wolf-goat-cabbage",
          "family",
          "missionaries",
          "couples",
          "weights",
          "monkeys",
          "bridge",
          "conflicts",
          "tired-rowers",
          "day-and-night",
          CustomRiver.ID);

  private static final String BY_HAND = "by-hand";

  /** Marks a saved match of whole crossings; play by hand turns the mark to true. */
  static final Settings NONE = Settings.empty().with(BY_HAND, false);

  private RiverSettings() {}

  static Settings seats(int seats) {
    return NONE.with("seats", seats);
  }

  static Settings couples(int pairs, int seats, boolean island, boolean direct) {
    return seats(seats).with("pairs", pairs).with("island", island).with("direct", direct);
  }

  static void require(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          name + " must be from " + least + " to " + most + ", but is " + value);
    }
  }

  static River<?> river(String id, Settings settings) {
    return switch (id) {
      case "wolf-goat-cabbage" -> fixed(Rivers.wolfGoatCabbage(), settings);
      case "family" -> fixed(Rivers.family(), settings);
      case "weights" -> fixed(Rivers.weights(), settings);
      case "monkeys" -> fixed(Rivers.monkeys(), settings);
      case "missionaries" ->
          missionariesFrom(settings.requireOnly("pairs", "cannibals", "seats", BY_HAND));
      case "couples" ->
          couplesFrom(settings.requireOnly("pairs", "seats", "island", "direct", BY_HAND));
      case "bridge" -> Rivers.bridge(minutes(settings.requireOnly("minutes", BY_HAND)));
      case "conflicts" ->
          Rivers.conflicts(
              settings.requireOnly("graph", "seats", BY_HAND).text("graph"), seatsIn(settings));
      case "tired-rowers" -> fixed(Rivers.tiredRowers(), settings);
      case "day-and-night" -> fixed(Rivers.dayAndNight(), settings);
      case CustomRiver.ID -> customFrom(settings.requireOnly("cast", "seats", "rules", BY_HAND));
      default ->
          throw new IllegalArgumentException(
              "unknown river \"" + id + "\"; expected one of " + String.join(", ", IDS));
    };
  }

  private static River<?> fixed(River<?> river, Settings settings) {
    settings.requireOnly(BY_HAND);
    return river;
  }

  private static River<?> missionariesFrom(Settings settings) {
    int pairs = settings.integer("pairs", 1, MOST_ALIKE);
    int cannibals =
        settings.has("cannibals") ? settings.integer("cannibals", 0, MOST_ALIKE) : pairs;
    return Rivers.missionaries(pairs, cannibals, seatsIn(settings));
  }

  private static River<?> couplesFrom(Settings settings) {
    int pairs = settings.integer("pairs", 1, MOST_DIFFERENT);
    boolean direct = settings.flag("direct");
    if (settings.flag("island")) {
      River.DirectTrips trips = direct ? River.DirectTrips.ALLOWED : River.DirectTrips.FORBIDDEN;
      return Rivers.couples(pairs, seatsIn(settings), trips);
    }
    if (!direct) {
      throw new IllegalArgumentException("direct can be false only on a river with an island");
    }
    return Rivers.couples(pairs, seatsIn(settings));
  }

  private static River<?> customFrom(Settings settings) {
    return Rivers.custom(settings.text("cast"), seatsIn(settings), settings.text("rules"));
  }

  private static int seatsIn(Settings settings) {
    return settings.integer("seats", 1, Integer.MAX_VALUE);
  }

  private static int[] minutes(Settings settings) {
    return Pattern.compile(",")
        .splitAsStream(settings.text("minutes"))
        .limit(MOST_DIFFERENT + 1L)
        .mapToInt(each -> settings.with("minutes", each).integer("minutes", 1, Integer.MAX_VALUE))
        .toArray();
  }
}
