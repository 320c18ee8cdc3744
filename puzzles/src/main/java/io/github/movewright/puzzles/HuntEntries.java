package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.hunt.Hunt;
import java.util.List;
import java.util.Map;

/** What the catalogue says of the treasure hunt. */
final class HuntEntries {
  private static final List<Map.Entry<String, String>> HELP =
      List.of(
          Map.entry("width", "columns of the maze"),
          Map.entry("height", "rows of the maze"),
          Map.entry("loops", "percent of the maze's walls that are opened"),
          Map.entry("bots", "number of bots"),
          Map.entry("evil-percent", "chance that a bot is evil"),
          Map.entry("treasures", "number of treasures"),
          Map.entry("player-gap", "players start more than this apart"),
          Map.entry("treasure-gap", "a treasure lies more than this from all else"),
          Map.entry("share-lines", "players may start in one row or column"),
          Map.entry("placer-limit", "steps of one search for a start"),
          Map.entry("name", "your name"),
          Map.entry("health", "health at the start"),
          Map.entry("damage", "health that an evil bot takes"),
          Map.entry("points", "points for a treasure"),
          Map.entry("sight", "how far a player sees"),
          Map.entry("line-of-sight", "walls block sight"),
          Map.entry("strategy", "search or wander, or a list that the bots share out"),
          Map.entry("search-cap", "cells that a bot's search may visit"),
          Map.entry("bot-interval", "ticks between a bot's steps"),
          Map.entry("tick-rate", "ticks a second"),
          Map.entry("player-size", "a player's share of a cell"),
          Map.entry("treasure-size", "a treasure's share of a cell"),
          Map.entry("wall-size", "a wall's share of a cell"),
          Map.entry("log-lines", "length of the log"),
          Map.entry("cue-hertz", "pitch of the tone for no room"),
          Map.entry("cue-step", "what each element in the way adds to it"),
          Map.entry("cue-millis", "its length; 0 for silence"));

  private HuntEntries() {}

  static List<Catalogue.Entry> all() {
    Playable hunt =
        Playable.of("hunt", "Treasure hunt", settings -> Hunt.from(settings).presentation())
            .withSummary("Race the bots for treasure in a maze, in real time")
            .withSeed();
    Settings defaults = Hunt.defaults();
    for (Map.Entry<String, String> option : HELP) {
      String name = option.getKey();
      String text = defaults.text(name);
      Object byDefault = text.equals("false") ? false : text;
      hunt = hunt.withOption(name, byDefault, option.getValue());
    }
    return List.of(
        new Catalogue.Entry(
            withPresets(hunt),
            new Catalogue.FileOption(
                "field", "a maze as text: walls alone, or the whole start", true)));
  }

  // The defaults, which end in a few seconds, are for the command line.
  private static Playable withPresets(Playable hunt) {
    return hunt.withPreset("A stroll", hunt(23, 21, 34, 2, 7))
        .withPreset("A race", hunt(23, 21, 34, 2, 3))
        .withPreset("Evil bots", hunt(23, 21, 34, 3, 5).with("evil-percent", 100))
        .withPreset("An expedition", hunt(37, 31, 70, 3, 5));
  }

  private static Settings hunt(int width, int height, int treasures, int bots, int ticksAStep) {
    return Settings.empty()
        .with("width", width)
        .with("height", height)
        .with("treasures", treasures)
        .with("treasure-gap", 1)
        .with("loops", 15)
        .with("bots", bots)
        .with("share-lines", true)
        .with("bot-interval", ticksAStep);
  }
}
