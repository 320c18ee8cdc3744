package io.github.movewright.player.cli;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One of a game's settings, as the command line takes it. The help names its default. */
record GameOption(String name, Kind kind, String help) {
  /** What a player gives for an option. */
  enum Kind {
    VALUE("VALUE"),
    FLAG("true|false"),
    FILE("FILE"),
    SEED("N");

    final String label;

    Kind(String label) {
      this.label = label;
    }
  }

  static List<GameOption> allOf(Catalogue.Entry entry) {
    List<GameOption> all = new ArrayList<>();
    entry
        .playable()
        .options()
        .forEach(
            (name, help) ->
                all.add(of(entry.playable(), name, help + meanings(entry.playable(), name))));
    for (Catalogue.FileOption option : entry.fileOptions()) {
      all.add(
          new GameOption(option.name(), option.isFile() ? Kind.FILE : Kind.VALUE, option.help()));
    }
    return all;
  }

  /** A form shows the names of choices, but here their values are typed. */
  private static String meanings(Playable game, String option) {
    List<String> values = game.choices(option);
    List<String> names = game.choiceNames(option);
    return names.equals(values)
        ? ""
        : IntStream.range(0, values.size())
            .mapToObj(index -> values.get(index) + " " + names.get(index))
            .collect(Collectors.joining(", ", ": ", ""));
  }

  private static GameOption of(Playable game, String name, String help) {
    if (name.equals("seed")) {
      return new GameOption(name, Kind.SEED, help + " (default: a fresh one)");
    }
    Settings defaults = game.defaults();
    return new GameOption(
        name,
        game.choices(name).equals(List.of("false", "true")) ? Kind.FLAG : Kind.VALUE,
        defaults.has(name) ? help + " (default: " + defaults.text(name) + ")" : help);
  }
}
