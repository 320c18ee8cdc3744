package io.github.movewright.player.cli;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.Catalogue.Entry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** One game's {@code --name value} options, and the settings that they come to. */
final class GameOptions {
  private static final int LONGEST_TEXT = 4_000_000;
  private static final int FRESH_SEEDS = 1_000_000_000;

  private final Entry entry;
  private final Map<GameOption, OptionSpec> specs = new LinkedHashMap<>();

  private GameOptions(Entry entry) {
    this.entry = entry;
  }

  /**
   * Gives a command one subcommand for each game, such as {@code play hunt}. Each is an annotated
   * object with options of its own, to which the game's are added.
   */
  static void addGames(
      CommandLine parent, List<Entry> games, Function<GameOptions, Callable<Integer>> command) {
    for (Entry game : games) {
      GameOptions options = new GameOptions(game);
      CommandSpec spec =
          CommandSpec.forAnnotatedObject(command.apply(options)).name(game.playable().id());
      spec.usageMessage().description(literal(game.playable().summary())).sortOptions(false);
      options.addTo(spec);
      parent.addSubcommand(game.playable().id(), new CommandLine(spec));
    }
    parent.getCommandSpec().usageMessage().synopsisSubcommandLabel("GAME [OPTIONS]");
    parent.getCommandSpec().usageMessage().commandListHeading("Games:%n");
  }

  /** Returns a seed that is short enough to type, for what hides nothing. */
  static int freshSeed() {
    return ThreadLocalRandom.current().nextInt(FRESH_SEEDS);
  }

  Playable playable() {
    return entry.playable();
  }

  /** Makes the game, with some settings that hold unless others were given. */
  Play<?, ?> play(Settings usual) throws IOException {
    return Play.seeded(playable(), given().orElse(usual), new SecureRandom().nextLong());
  }

  /** Returns what was given, with a fresh seed and the defaults for the rest. */
  Settings settings() throws IOException {
    boolean hasSeed = playable().options().containsKey("seed");
    Settings fresh = hasSeed ? Settings.empty().with("seed", freshSeed()) : Settings.empty();
    return given().orElse(fresh).orElse(playable().defaults());
  }

  private Settings given() throws IOException {
    Settings settings = Settings.empty();
    for (Map.Entry<GameOption, OptionSpec> each : specs.entrySet()) {
      GameOption option = each.getKey();
      String given = each.getValue().getValue();
      if (given != null) {
        boolean isFile = option.kind() == GameOption.Kind.FILE;
        settings = settings.with(option.name(), isFile ? textOf(Path.of(given)) : given);
      }
    }
    return settings;
  }

  private void addTo(CommandSpec command) {
    for (GameOption option : GameOption.allOf(entry)) {
      OptionSpec.Builder spec =
          OptionSpec.builder("--" + option.name())
              .type(String.class)
              .paramLabel(option.kind().label)
              .description(literal(option.help()));
      if (option.kind() == GameOption.Kind.FLAG) {
        spec.arity("0..1").fallbackValue("true");
      }
      OptionSpec built = spec.build();
      specs.put(option, built);
      command.addOption(built);
    }
    if (command.findOption("--seed") == null) {
      // Scripts pass a seed to every game alike.
      command.addOption(OptionSpec.builder("--seed").type(long.class).hidden(true).build());
    }
  }

  private static String literal(String help) {
    return help.replace("%", "%%");
  }

  private static String textOf(Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    try (InputStream bytes = LineReader.open(file)) {
      LineReader lines = LineReader.of(bytes, LONGEST_TEXT);
      while (lines.advance()) {
        String line = lines.line();
        if (text.append(line).append('\n').length() > LONGEST_TEXT) {
          throw new IOException(file + " is longer than " + LONGEST_TEXT + " characters");
        }
      }
    }
    return text.toString();
  }
}
