package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.River;
import io.github.movewright.view.Presentation;
import java.util.List;
import java.util.function.Supplier;

/**
 * The river campaign: classics and rivers that {@link Rivers#generator} found, by rising bits. They
 * are written out, so that it opens with no search.
 */
final class RiverCampaign {
  static final List<Stage> STAGES =
      List.of(
          new Stage("Wolf, goat and cabbage", Rivers::wolfGoatCabbage),
          new Stage("Missionaries and cannibals", () -> Rivers.missionaries(3, 3, 2)),
          custom(
              "Cat and dog",
              "father, thief, dog, cat",
              2,
              "rowers father; apart dog cat unless father"),
          custom(
              "A light boat",
              "farmer, wolf, fox, goose, corn",
              3,
              "rowers farmer; apart fox goose unless farmer; apart goose corn unless farmer;"
                  + " apart wolf goose unless farmer; load 130"),
          new Stage("Adults and children", Rivers::weights),
          new Stage("People and monkeys", Rivers::monkeys),
          new Stage("Jealous couples", () -> Rivers.couples(3, 2)),
          custom(
              "The greedy pig",
              "farmer, mother, pig, 3 cabbages",
              3,
              "rowers farmer mother; apart pig cabbage unless mother; trips farmer 3"),
          new Stage("The family", Rivers::family),
          new Stage("The bridge at night", () -> Rivers.bridge(1, 2, 5, 10)),
          custom(
              "The last carrot",
              "mother, 3 goats, pig, rabbit, carrot",
              3,
              "rowers mother; apart pig carrot unless mother; apart rabbit carrot unless mother"),
          new Stage("Tired rowers", Rivers::tiredRowers),
          new Stage("Day and night", Rivers::dayAndNight),
          custom(
              "Taking turns",
              "farmer, son, policeman, goose, 2 carrots",
              2,
              "turns farmer son policeman; apart son goose unless farmer"),
          custom(
              "Market day",
              "son, 2 cats, mouse, goose, 2 cabbages, 2 sacks of corn",
              3,
              "rowers son; apart goose cabbage unless son; apart cat mouse unless son;"
                  + " apart goose corn unless son; apart mouse corn unless son"),
          custom(
              "A long day's work",
              "ferryman, policeman, wolf, 3 foxes, 2 goats, goose",
              2,
              "rowers ferryman policeman; apart wolf goat unless policeman;"
                  + " apart fox goose unless ferryman; trips policeman 3"),
          custom(
              "Three thieves",
              "farmer, ferryman, mother, 3 thieves, fox, mouse, cheese",
              3,
              "rowers farmer ferryman mother; apart thief ferryman unless farmer;"
                  + " apart thief farmer unless ferryman; apart fox cheese unless ferryman;"
                  + " apart mouse cheese unless ferryman; rest mother"),
          custom(
              "The farmyard",
              "ferryman, daughter, policeman, fox, 2 cats, mouse, hen, cabbage",
              3,
              "turns ferryman daughter policeman; apart hen cabbage unless daughter;"
                  + " apart cat mouse unless daughter; apart cat hen unless policeman;"
                  + " apart fox hen unless policeman"));

  /** One level, whose river is made when it is wanted. */
  record Stage(String title, Supplier<River<?>> river) {
    Presentation<?, ?> presentation() {
      return Rivers.presentation(river.get()).toBuilder().title(title).build();
    }
  }

  private RiverCampaign() {}

  static Playable playable() {
    return Playable.pack("River campaign", STAGES, Stage::presentation)
        .withSummary(STAGES.size() + " river crossings, from easy to hard");
  }

  private static Stage custom(String title, String cast, int seats, String rules) {
    return new Stage(title, () -> Rivers.custom(cast, seats, rules));
  }
}
