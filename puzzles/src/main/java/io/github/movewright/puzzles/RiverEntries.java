package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.River;
import io.github.movewright.view.Presentation;
import java.util.List;

/** What the catalogue says of the rivers. */
final class RiverEntries {
  private static final String SEATS = "how many the boat holds";

  private RiverEntries() {}

  static List<Playable> all() {
    return List.of(
        river(
            "wolf-goat-cabbage",
            "Wolf, goat and cabbage",
            "A farmer rows a wolf, a goat and a cabbage across"),
        river(
            "family",
            "The family",
            "A family of six, a policeman and a thief share a raft for two"),
        river(
                "missionaries",
                "Missionaries and cannibals",
                "Missionaries must never be outnumbered by cannibals")
            .withOption("pairs", 3, "how many missionaries, and how many cannibals")
            .withOption("cannibals", "", "another number of cannibals")
            .withOption("seats", 2, SEATS)
            .withPreset("Three of each", Settings.empty())
            .withPreset("Two of each", Settings.empty().with("pairs", 2))
            .withPreset(
                "Five of each, three seats", Settings.empty().with("pairs", 5).with("seats", 3)),
        couples(),
        river("weights", "Adults and children", "The boat carries one adult or two children"),
        river(
            "monkeys",
            "People and monkeys",
            "Three people and three monkeys, of whom only the big one can row"),
        river(
                "bridge",
                "The bridge at night",
                "Walkers cross a bridge two at a time, in the least total time")
            .withOption("minutes", "1,2,5,10", "how long each walker takes")
            .withPreset("Four walkers", Settings.empty())
            .withPreset("Five walkers", Settings.empty().with("minutes", "1,3,6,8,12")),
        river(
                "conflicts",
                "The ferryman",
                "A ferryman's items, some pairs of which cannot be left together")
            .withOption("graph", "fox-goose,goose-beans", "the pairs, and any peaceful items")
            .withOption("seats", 2, SEATS + ", with the ferryman"),
        river(
            "tired-rowers", "Tired rowers", "A farmer and his children can row only so many trips"),
        river(
            "day-and-night",
            "Day and night",
            "Owls sleep through two trips, and hens through the next two"),
        river("custom", "Your own river", "A river of your own, or one that was generated")
            .withOption("cast", "farmer, fox, 2 geese, corn", "who must cross")
            .withOption("seats", 3, SEATS)
            .withOption(
                "rules",
                "rowers farmer; apart fox goose unless farmer; apart goose corn unless farmer",
                "with semicolons between them: rowers WHO...; turns WHO...; apart WHO WHO unless WHO;"
                    + " never-outnumber WHO WHO; load KILOGRAMS; trips WHO NUMBER; rest WHO"));
  }

  /** Returns a river that is invented for each seed. Its saves hold it in full. */
  static Playable invented() {
    return Playable.of(
            "new-river",
            "A new river",
            settings ->
                present(
                    settings.has("cast")
                        ? Rivers.custom(
                            settings.text("cast"),
                            settings.integer("seats", 1, Integer.MAX_VALUE),
                            settings.text("rules"))
                        : Rivers.generator().random(settings.number("seed")).orElseThrow().game(),
                    settings))
        .withSummary("A crossing that is invented for you, in which every rule matters")
        .withOpenSeed();
  }

  private static Playable couples() {
    return river(
            "couples", "Jealous couples", "No wife may be with a man unless her husband is there")
        .withOption("pairs", 3, "how many couples")
        .withOption("seats", 2, SEATS)
        .withOption("island", false, "put an island in the river")
        .withOption("direct", true, "let the boat pass the island by")
        .withPreset("Three couples", Settings.empty())
        .withPreset("Five couples, three seats", Settings.empty().with("pairs", 5).with("seats", 3))
        .withPreset(
            "Four couples and an island", Settings.empty().with("pairs", 4).with("island", true));
  }

  private static Playable river(String id, String title, String summary) {
    return Playable.of(id, title, settings -> present(Rivers.from(id, settings), settings))
        .withSummary(summary);
  }

  // Only a file saved from the river itself, whose moves are whole crossings, says by-hand false.
  private static Presentation<?, ?> present(River<?> river, Settings settings) {
    boolean byHand = !settings.has("by-hand") || settings.flag("by-hand");
    return byHand ? Rivers.presentation(river) : Presentation.of(river);
  }
}
