package io.github.movewright.player.terminal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Screen;
import io.github.movewright.view.TextPainter;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets out what the terminal shows, as one string for each of its rows. */
record TerminalLayout(TerminalFeatures features, int columns, int rows) {
  private static final String BOLD = "1";
  private static final String FAINT = "2";
  private static final int ROWS_ROUND_A_BOARD = 16;
  private static final String GAP = "  ";
  private static final List<Command> BY_USE =
      List.of(
          Command.TRY,
          Command.KEEP,
          Command.UNDO,
          Command.HINT,
          Command.NEW_GAME,
          Command.LEVELS,
          Command.EDIT,
          Command.RESTART,
          Command.REDO,
          Command.SAVE,
          Command.SOLVE,
          Command.REPLAY,
          Command.OPEN,
          Command.PAUSE,
          Command.GAMES);
  private static final int BAR = 20;
  private static final int MOST_MESSAGE_LINES = 3;

  /**
   * What is shown, and where a click finds it.
   *
   * @param cells the cell of the screen at a column and a row
   * @param footer the words of the last row, each with its command if it has one
   */
  record Page(
      List<String> lines,
      Function<Cell, Optional<Cursor>> cells,
      Map<String, Optional<Command>> footer) {
    Optional<Command> commandAt(Cell place) {
      int left = 0;
      for (Map.Entry<String, Optional<Command>> part : footer.entrySet()) {
        int right = left + Columns.width(part.getKey());
        if (place.y() == lines.size() - 1 && place.x() >= left && place.x() < right) {
          return part.getValue();
        }
        left = right + GAP.length();
      }
      return Optional.empty();
    }
  }

  Page game(Display display) {
    List<String> below = new ArrayList<>();
    Screen screen = display.screen();
    if (!display.notice().isEmpty() && screen.notice().isEmpty() && display.replay().isEmpty()) {
      below.add(styled(BOLD, display.notice()));
    }
    below.addAll(message(display.warning()));
    List<String> keys = new ArrayList<>();
    display.keys().forEach((names, use) -> keys.add(names + ": " + use));
    if (!display.message().isEmpty()) {
      below.addAll(message(display.message()));
    } else if (display.replay().isPresent()) {
      below.add(styled(BOLD, progress(display)));
    } else {
      below.add(styled(FAINT, String.join("   ", fitting(keys, "   "))));
    }
    // While the game waits, the log's place shows every key.
    boolean waits = display.paused() && !keys.isEmpty();
    // Only where status and log have room to grow, or the board would jump when the title went.
    int tallest =
        screen.panels().stream().mapToInt(panel -> panel.tiles().height()).max().orElse(0);
    boolean titled = tallest + ROWS_ROUND_A_BOARD <= rows;
    return page(
        titled ? display.heading() : "",
        waits ? screen.withLog(keys) : screen,
        below,
        footer(display));
  }

  /** Returns a menu or a question, as the controller has drawn it. */
  Page form(Screen form, Display display) {
    Map<String, Optional<Command>> footer = new LinkedHashMap<>();
    Stream.of("↑↓ Move", "←→ Change", "Enter Choose", "Esc Back")
        .forEach(words -> footer.put(words, Optional.empty()));
    footer.put(labelOf(Command.EXIT), Optional.of(Command.EXIT));
    return page("", form, message(display.message()), footer);
  }

  private Page page(
      String heading, Screen screen, List<String> below, Map<String, Optional<Command>> footer) {
    int top = heading.isEmpty() ? 0 : 1;
    TextPainter painter =
        features.painter().withSize(columns, Math.max(rows - top - below.size() - 1, 1));
    List<String> lines = new ArrayList<>(top == 0 ? List.of() : List.of(styled(BOLD, heading)));
    lines.addAll(painter.paint(screen).lines().toList());
    lines.addAll(below);
    footer.keySet().retainAll(fitting(List.copyOf(footer.keySet()), GAP));
    return new Page(
        filled(lines, String.join(GAP, footer.keySet())),
        place -> painter.cursorAt(screen, place.x(), place.y() - top),
        footer);
  }

  private List<String> message(String text) {
    String codes = features.colour() ? BOLD + ";33" : BOLD;
    return Columns.wrap(features.shown(text), columns).stream()
        .filter(line -> !line.isEmpty())
        .limit(MOST_MESSAGE_LINES)
        .map(line -> styled(codes, line))
        .toList();
  }

  /** Returns as many of the first parts as fit on a line. */
  private List<String> fitting(List<String> parts, String gap) {
    int count = parts.size();
    while (count > 1 && Columns.width(String.join(gap, parts.subList(0, count))) > columns) {
      count--;
    }
    return parts.subList(0, count);
  }

  /** Returns the help from a line on, with its later sections side by side where they fit. */
  List<String> help(Form help, int first) {
    List<String> lines = helpLines(help);
    boolean more = first + rows - 1 < lines.size();
    return filled(
        lines.subList(Math.min(first, lines.size()), lines.size()),
        more ? "Press any key for more" : "Press any key to go back");
  }

  List<String> helpLines(Form help) {
    List<List<String>> sections = new ArrayList<>();
    help.keys().forEach((heading, keys) -> sections.add(section(heading, keys)));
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
    help.text().lines().forEach(rule -> lines.addAll(Columns.wrap(features.shown(rule), columns)));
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
    Display.ReplayPlace progress = display.replay().orElseThrow();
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

  private static Map<String, Optional<Command>> footer(Display display) {
    Map<String, Optional<Command>> parts = new LinkedHashMap<>();
    Consumer<Command> offer = command -> parts.put(labelOf(command), Optional.of(command));
    List.of(Command.HELP, Command.EXIT).forEach(offer);
    if (display.replay().isPresent()) {
      parts.put("Space Pause", Optional.of(Command.PAUSE));
      parts.put("←→ Seek", Optional.empty());
      parts.put("↑↓ Speed", Optional.empty());
      parts.put("Esc Leave", Optional.of(Command.REPLAY));
      offer.accept(Command.RESTART);
    } else {
      display.next().forEach(offer);
      BY_USE.stream().filter(display.enabled()::contains).forEach(offer);
    }
    return parts;
  }

  private static String labelOf(Command command) {
    String keys = command == Command.HELP ? "?" : command.shortcut().replace("Ctrl+", "^");
    return keys + " " + command.label();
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
