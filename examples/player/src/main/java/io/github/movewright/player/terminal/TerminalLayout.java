package io.github.movewright.player.terminal;

import io.github.movewright.control.Command;
import io.github.movewright.control.internal.Display;
import io.github.movewright.internal.Columns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets out what the terminal shows, as one string for each of its rows. */
record TerminalLayout(TerminalFeatures features, int columns, int rows) {
  private static final String BOLD = "1";
  private static final String FAINT = "2";
  private static final int ROWS_ROUND_A_BOARD = 16;
  private static final int BAR = 20;
  private static final int MOST_MESSAGE_LINES = 3;

  /** Returns the game, with a question in place of its message if one is being asked. */
  List<String> game(Display display, String question) {
    List<String> below = new ArrayList<>();
    if (!display.notice().isEmpty()
        && display.screen().notice().isEmpty()
        && display.replay().isEmpty()) {
      below.add(styled(BOLD, display.notice()));
    }
    String message = question.isEmpty() ? display.message() : question;
    if (message.isEmpty() && display.replay().isPresent()) {
      below.add(styled(BOLD, progress(display)));
    } else if (message.isEmpty()) {
      below.add(styled(FAINT, display.keysThatFit(line -> Columns.width(line) <= columns)));
    } else {
      List<String> wrapped = Columns.wrap(features.shown(message), columns);
      int first = question.isEmpty() ? 0 : Math.max(wrapped.size() - MOST_MESSAGE_LINES, 0);
      String codes = features.colour() ? BOLD + ";33" : BOLD;
      wrapped.stream()
          .skip(first)
          .limit(MOST_MESSAGE_LINES)
          .forEach(line -> below.add(styled(codes, line)));
    }
    int room = Math.max(rows - below.size() - 1, 1);
    List<String> lines =
        new ArrayList<>(
            features.painter().withSize(columns, room).paint(display.screen()).lines().toList());
    // Only where status and log have room to grow, or the board would jump when the title went.
    int tallest =
        display.screen().panels().stream()
            .mapToInt(panel -> panel.tiles().height())
            .max()
            .orElseThrow();
    if (lines.size() < room && tallest + ROWS_ROUND_A_BOARD <= rows) {
      lines.add(0, styled(BOLD, display.title()));
    }
    lines.addAll(below);
    return filled(lines, footer(display));
  }

  /** Returns the help from a line on, with its later sections side by side where they fit. */
  List<String> help(Map<String, Map<String, String>> help, int first) {
    List<String> lines = helpLines(help);
    boolean more = first + rows - 1 < lines.size();
    return filled(
        lines.subList(Math.min(first, lines.size()), lines.size()),
        more ? "Press any key for more" : "Press any key to go back");
  }

  List<String> helpLines(Map<String, Map<String, String>> help) {
    List<List<String>> sections = new ArrayList<>();
    help.forEach((heading, keys) -> sections.add(section(heading, keys)));
    List<String> last = sections.get(sections.size() - 1);
    List<String> beside = sections.get(sections.size() - 2);
    int left = widest(beside) + 2;
    if (left + widest(last) <= columns && last.size() <= beside.size()) {
      for (int row = 0; row < last.size(); row++) {
        beside.set(row, padded(beside.get(row), left) + last.get(row));
      }
      sections.remove(sections.size() - 1);
    }
    List<String> lines = new ArrayList<>();
    for (List<String> section : sections) {
      if (!lines.isEmpty()) {
        lines.add("");
      }
      lines.add(styled(BOLD, section.get(0)));
      section.stream().skip(1).forEach(line -> lines.addAll(Columns.wrap(line, columns)));
    }
    return lines;
  }

  private List<String> section(String heading, Map<String, String> keys) {
    int width = widest(List.copyOf(keys.keySet())) + 2;
    List<String> lines = new ArrayList<>(List.of(heading));
    keys.forEach((names, use) -> lines.add("  " + padded(names, width) + features.shown(use)));
    return lines;
  }

  private static int widest(List<String> lines) {
    return lines.stream().mapToInt(Columns::width).max().orElse(0);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - Columns.width(text));
  }

  private String progress(Display display) {
    Display.Progress progress = display.replay().orElseThrow();
    int done = (int) Math.round(progress.fraction() * BAR);
    return Stream.of(
            "Replay " + "█".repeat(done) + "░".repeat(BAR - done),
            progress.place(),
            progress.speed(),
            display.paused() && progress.fraction() < 1 ? "paused" : "",
            display.screen().notice().isEmpty() ? display.notice() : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("  "));
  }

  private String footer(Display display) {
    List<String> parts = new ArrayList<>(List.of("? Keys", "^Q Exit"));
    if (display.replay().isPresent()) {
      parts.addAll(List.of("Space Pause", "←→ Seek", "↑↓ Speed", "Esc Leave", "^R Restart"));
    } else {
      Stream.of(
              Command.RESTART,
              Command.UNDO,
              Command.REDO,
              Command.HINT,
              Command.SAVE,
              Command.REPLAY,
              Command.OPEN,
              Command.PAUSE)
          .filter(display.offered()::contains)
          .forEach(command -> parts.add("^" + command.letter() + " " + command.label()));
    }
    while (parts.size() > 1 && String.join("  ", parts).length() > columns) {
      parts.remove(parts.size() - 1);
    }
    return String.join("  ", parts);
  }

  private List<String> filled(List<String> lines, String footer) {
    List<String> page = new ArrayList<>(lines.subList(0, Math.min(lines.size(), rows - 1)));
    page.addAll(Collections.nCopies(rows - 1 - page.size(), ""));
    page.add(styled(FAINT, footer));
    return page;
  }

  private String styled(String codes, String text) {
    return "\033[" + codes + "m" + Columns.cut(features.shown(text), columns) + "\033[0m";
  }
}
