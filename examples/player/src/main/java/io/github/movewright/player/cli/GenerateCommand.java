package io.github.movewright.player.cli;

import io.github.movewright.design.Level;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.view.draw.Columns;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "generate",
    description = "Invents new puzzles.",
    subcommands = GenerateCommand.NewRivers.class)
final class GenerateCommand {
  /** The subcommand for rivers. */
  @Command(
      name = "river",
      description = "Invents river crossings, from easy to hard.",
      footer = "Here a state is one candidate puzzle.",
      sortOptions = false)
  static final class NewRivers implements Callable<Integer> {
    private static final int MOST = 100;
    private static final int WIDTH = 76;
    private static final String MARGIN = "   ";

    @Spec CommandSpec spec;

    @Option(
        names = "--seed",
        paramLabel = "N",
        description = "The same seed gives the same puzzles (default: a fresh one).")
    long seed = GameOptions.freshSeed();

    @Option(names = "--count", paramLabel = "N", description = "How many, to 100 (default: 5).")
    int count = 5;

    @Mixin SearchOptions search = new SearchOptions();

    @Override
    public Integer call() {
      if (count < 1 || count > MOST) {
        throw new IllegalArgumentException("count must be from 1 to " + MOST + ", but is " + count);
      }
      PrintWriter out = spec.commandLine().getOut();
      PrintWriter err = spec.commandLine().getErr();
      err.println("inventing rivers from seed " + seed);
      Answer<List<Level<River<String>>>> pack =
          Rivers.generator()
              .within(search.limits(err))
              .withThreads(Runtime.getRuntime().availableProcessors())
              .pack(count, seed);
      if (pack.isFound()) {
        for (int done = 0; done < count; done++) {
          print(done + 1, pack.orElseThrow().get(done), out);
        }
      } else {
        out.println(pack);
      }
      return Exit.of(pack);
    }

    private static void print(int number, Level<River<String>> level, PrintWriter out) {
      River<String> river = level.game();
      out.println(number + ". " + river.describe(river.cast()));
      for (String sentence : river.instructions()) {
        Columns.wrap(sentence, WIDTH).forEach(line -> out.println(MARGIN + line));
      }
      out.println(MARGIN + level.rating());
      Settings settings = river.settings();
      out.printf(
          "%sPlay it: examples/run play %s --cast \"%s\" --seats %s --rules \"%s\"%n%n",
          MARGIN, river.id(), settings.text("cast"), river.seats(), settings.text("rules"));
    }
  }
}
