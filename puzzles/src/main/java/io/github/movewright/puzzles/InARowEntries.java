package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Opponent;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the catalogue says of the games of marks in a row. */
final class InARowEntries {
  private static final int MOST_EFFORT = 100_000_000;

  private InARowEntries() {}

  static List<Catalogue.Entry> all() {
    return Stream.of(
            playable(
                    InARow.fiveInARow(),
                    "Five in a row",
                    "Get five marks in a row on a large board")
                .withPreset("Easy", Settings.empty().with("effort", 1).with("best-hints", true))
                .withPreset(
                    "Medium", Settings.empty().with("effort", 2_000).with("best-hints", true))
                .withPreset("Hard", Settings.empty())
                .withPreset("Hard, computer first", Settings.empty().with("computer", 1))
                .withPreset("With a friend", Settings.empty().with("computer", "none")),
            playable(InARow.ticTacToe(), "Tic-tac-toe", "Get three marks in a row on a small board")
                .withPreset("Easy", Settings.empty().with("effort", 30).with("best-hints", true))
                .withPreset("Unbeatable", Settings.empty())
                .withPreset("Unbeatable, computer first", Settings.empty().with("computer", 1))
                .withPreset("With a friend", Settings.empty().with("computer", "none")))
        .map(Catalogue.Entry::new)
        .toList();
  }

  private static Playable playable(InARow usual, String title, String summary) {
    return Playable.of(usual.id(), title, InARowEntries::present)
        .withSummary(summary)
        .withOption("width", usual.width(), "columns, up to 200")
        .withOption("height", usual.height(), "rows, up to 200")
        .withOption("run", usual.run(), "marks in a row that win, from 2 to 15")
        .withOption("exact", false, "a longer run does not win")
        .withOption("computer", "2", "which side the computer takes", 1, 2, "both", "none")
        .withChoiceNames(
            "computer", "moves first", "moves second", "plays both sides", "does not play")
        .withOption(
            "effort", "", "how hard the computer thinks: 1 is barely, and empty is its best")
        .withOption("best-hints", false, "hints are the best, whatever the effort")
        .withOpenSeed();
  }

  // Who plays, and how well, is no part of the rules, so it stays out of the game's settings.
  private static Presentation<Board, Cell> present(Settings settings) {
    settings.requireOnly(
        "width", "height", "run", "exact", "computer", "effort", "best-hints", "seed");
    Settings rules = Settings.empty();
    for (String name : List.of("width", "height", "run", "exact")) {
      rules = rules.with(name, settings.text(name));
    }
    InARow game = InARow.from(rules);
    Opponent<Board, Cell> best = game.opponent(settings.number("seed"));
    Presentation<Board, Cell> limited =
        game.presentation(
            settings.has("effort")
                ? best.within(Limits.states(settings.integer("effort", 1, MOST_EFFORT)))
                : best);
    PresentationBuilder<Board, Cell> builder = limited.toBuilder();
    List<Integer> computers = players(settings.text("computer"));
    computers.forEach(builder::computer);
    if (settings.flag("best-hints")) {
      Presentation<Board, Cell> full = game.presentation(best);
      builder.adviser(
          board -> {
            boolean forComputer = game.status(board).turn().stream().anyMatch(computers::contains);
            return (forComputer ? limited : full).adviser().orElseThrow().advise(board);
          });
    }
    return builder.build();
  }

  private static List<Integer> players(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "none" -> List.of();
      case "1", "x" -> List.of(1);
      case "2", "o" -> List.of(2);
      case "both" -> List.of(1, 2);
      default ->
          throw new IllegalArgumentException(
              "computer must be 1, 2, both or none, but is \"" + text + "\"");
    };
  }
}
