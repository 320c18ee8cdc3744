package io.github.movewright.pencil;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.logic.BrokenRule;
import io.github.movewright.logic.Clue;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.logic.Rule;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Columns;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a logic puzzle at one moment: its clues, entries, pencil marks and conflicts. */
final class LogicScreen<S, V> {
  /** The panels. */
  static final int SPOTS = 0;

  static final int PAD = 1;

  /** The choice that is 1 while the status lists the values that fit on the chosen spot. */
  static final String PEEK = "peek";

  // A wall is black on a dark screen too, so its shades are exact.
  private static final Picture WALL = Picture.rectangle(0, 0, 100, 100).withFill(0x06070B);
  private static final int ON_WALL = 0xFFFFFF;
  private static final int WRONG_ON_WALL = 0xFF7B7B;

  private final LogicLooks<S, V> looks;
  private final SpotLayout<S, V> layout;
  private final LogicPuzzle<S, V> puzzle;
  private final Map<Cell, String> signs;
  private final Scene<?> scene;
  private final Map<S, V> written;
  private final Optional<S> chosen;
  private final List<BrokenRule<S>> conflicts;
  private final Set<Cell> clashing = new HashSet<>();
  private final Set<S> peers = new HashSet<>();

  LogicScreen(LogicLooks<S, V> looks, Map<Cell, String> signs, Scene<?> scene, Map<S, V> entries) {
    this.looks = looks;
    this.signs = signs;
    this.scene = scene;
    layout = looks.layout();
    puzzle = looks.puzzle();
    written = new HashMap<>(entries);
    written.putAll(puzzle.givens());
    chosen = layout.spotAt(scene.cellIn(SPOTS));
    conflicts = puzzle.conflicts(entries);
    for (BrokenRule<S> conflict : conflicts) {
      conflict.spots().forEach(spot -> clashing.add(layout.cellOf(spot)));
      conflict.rule().clue().ifPresent(clue -> clashing.addAll(layout.cellsOf(clue)));
    }
    if (looks.hasPad() && !scene.isReplay() && scene.hint().isEmpty() && !scene.status().isOver()) {
      chosen.ifPresent(this::findPeers);
    }
  }

  /** Returns a value's tile as a picture. */
  static Picture figure(Tile tile) {
    double size = Math.min(62, 120.0 / Math.max(tile.glyph().length(), 1));
    return tile.sprite()
        .orElseGet(
            () ->
                tile.isBlock()
                    ? Picture.rectangle(8, 8, 84, 84, 10)
                    : Picture.text(tile.glyph(), 50, 50, size));
  }

  /** Returns a value's tile in the player's ink. */
  static Tile entered(Tile tile) {
    return tile.colour() == Colour.PLAIN ? tile.withColour(Colour.BLUE) : tile;
  }

  Screen screen() {
    int width = layout.whole().width();
    int height = layout.whole().height();
    Panel spots = Panel.of(width, height, this::tile);
    if (!layout.isBoard()) {
      spots = spots.withStyle(Panel.Style.LIST);
    } else if (!layout.hasEdgeClues()) {
      // Hints name rows and columns by number. Beside clues, the numbers would pass for more clues.
      spots = spots.withEdges(numbers(width), numbers(height));
    }
    Screen screen =
        looks.hasPad()
            ? Screen.of(spots, new ValuePad<>(looks, written, PencilMarks.isOn(scene)).panel())
            : Screen.of(spots);
    if (puzzle.blank().isEmpty()) {
      screen = screen.withScore("Filled", written.size() + " of " + puzzle.spots().size());
    }
    return screen
        .withScore("Time", scene.time())
        .withStatus(scene.status().isOver() ? new String[0] : new String[] {remark()})
        .withRules(instructions().toArray(String[]::new));
  }

  /** A rule over most of the board, such as that all hangs together, singles out no spot. */
  private void findPeers(S spot) {
    peers.add(spot);
    puzzle.rules().stream()
        .filter(
            rule -> 2 * rule.spots().size() <= puzzle.spots().size() && rule.spots().contains(spot))
        .forEach(rule -> peers.addAll(rule.spots()));
  }

  private Tile tile(Cell cell) {
    boolean clashes = clashing.contains(cell);
    String clue = layout.clueAt(cell);
    Tile tile;
    if (!layout.isBoard()) {
      tile = layout.spotAt(cell).map(this::listed).orElse(Tile.empty().offBoard());
    } else if (!layout.isOnBoard(cell)) {
      tile = Tile.of(clue).with(Emphasis.GIVEN).offBoard();
    } else {
      tile =
          layout
              .spotAt(cell)
              .map(spot -> withSigns(withClue(onBoard(spot), clue), spot))
              .orElseGet(() -> wall(clue, clashes));
      for (Direction side : Direction.values()) {
        tile = layout.hasBorder(cell, side) ? tile.withBorder(side) : tile;
      }
    }
    return clashes
        ? tile.with(Emphasis.CONFLICT)
            .withColour(Colour.RED)
            .withLabel((tile.label().isEmpty() ? clue : tile.label()) + ", in conflict")
        : tile;
  }

  private static Tile wall(String clue, boolean clashes) {
    if (clue.isEmpty()) {
      return Tile.block("█").withAscii("#").withLabel("wall").withSprite(WALL);
    }
    Tile tile = Tile.of(clue).with(Emphasis.GIVEN).withLabel("wall, " + clue);
    return tile.withSprite(
        Picture.of(WALL, figure(tile).bold().withFill(clashes ? WRONG_ON_WALL : ON_WALL)));
  }

  private Tile onBoard(S spot) {
    V value = written.get(spot);
    Colour own = looks.background(spot, written);
    Tile tile;
    if (value != null) {
      tile = isGiven(spot) ? looks.tile(value).with(Emphasis.GIVEN) : entered(looks.tile(value));
    } else if (own != Colour.PLAIN && marks(spot).isEmpty()) {
      // Text has no backgrounds, so it shows this one as a glyph.
      tile = Tile.of("░").withAscii(":").withColour(own).withSprite(Picture.of());
    } else {
      List<V> marks = marks(spot);
      tile =
          Tile.empty()
              .withPencilMarks(
                  puzzle.values().stream()
                      .map(each -> marks.contains(each) ? looks.tile(each).glyph() : "")
                      .toList());
    }
    tile = tile.withLabel(label(spot));
    if (own != Colour.PLAIN) {
      return tile.withBackground(own);
    }
    return looks.hasPad() && tile.background().isEmpty() ? tile.withBackground(shade(spot)) : tile;
  }

  /** The chosen spot and its like stand out, and so does all that shares a rule with it. */
  private Colour shade(S spot) {
    if (peers.isEmpty()) {
      return Colour.PLAIN;
    }
    boolean isAlike =
        chosen.map(written::get).filter(value -> value.equals(written.get(spot))).isPresent();
    if (isAlike || chosen.equals(Optional.of(spot))) {
      return Colour.BLUE;
    }
    return peers.contains(spot) ? Colour.GREY : Colour.PLAIN;
  }

  /** A clue shares its cell with the entry: in a corner, or in the middle where clicks cycle. */
  private Tile withClue(Tile tile, String clue) {
    if (clue.isEmpty()) {
      return tile;
    }
    Picture shown =
        looks.hasPad()
            ? Picture.of(
                figure(tile).scaled(0.9).moved(5, 12),
                Picture.text(clue, 9, 17, 23).alignedLeft().bold().withFill(Colour.PLAIN))
            : Picture.of(behindClue(tile), figure(Tile.of(clue)).bold().withFill(Colour.PLAIN));
    String between = tile.glyph().isEmpty() && !looks.hasPad() ? "" : ":";
    Tile both =
        Tile.of(clue + between + tile.glyph())
            .withAscii(Columns.ascii(Printable.of(clue + between + tile.ascii())))
            .withColour(tile.colour())
            .withLabel(tile.label() + ", clue " + clue)
            .withPencilMarks(belowClue(tile.pencilMarks()))
            .withSprite(shown);
    both = tile.has(Emphasis.GIVEN) ? both.with(Emphasis.GIVEN) : both;
    return tile.background().map(both::withBackground).orElse(both);
  }

  private Tile withSigns(Tile tile, S spot) {
    Tile signed = tile;
    for (Direction side : Direction.values()) {
      String sign = spot instanceof Cell own ? signs.get(Signs.placeOf(own, side)) : null;
      if (sign != null) {
        signed = signed.withSign(side, sign).withLabel(signed.label() + ", " + inWords(sign, side));
      }
    }
    return signed;
  }

  private static String inWords(String sign, Direction side) {
    return switch (side) {
      case UP -> "above " + sign + " here";
      case RIGHT -> "here " + sign + " right";
      case DOWN -> "here " + sign + " below";
      case LEFT -> "left " + sign + " here";
    };
  }

  /** A dot would be lost behind the clue, so it moves to a corner. */
  private static Picture behindClue(Tile tile) {
    return tile.sprite().equals(LogicLooks.DOT.sprite())
        ? figure(tile).moved(30, 30)
        : figure(tile).withOpacity(0.45);
  }

  /** Leaves the first row of places free. */
  private static List<String> belowClue(List<String> marks) {
    int across = 1;
    while (across * across < across + marks.size()) {
      across++;
    }
    return Stream.concat(Collections.nCopies(across, "").stream(), marks.stream()).toList();
  }

  private Tile listed(S spot) {
    V value = written.get(spot);
    String open = marks(spot).isEmpty() ? "?" : names(marks(spot)) + " ?";
    Tile tile =
        Tile.empty()
            .withLabel(
                puzzle.spotName(spot) + ": " + (value == null ? open : puzzle.valueName(value)));
    tile = isGiven(spot) ? tile.with(Emphasis.GIVEN) : tile;
    return looks.hasPad() && chosen.equals(Optional.of(spot))
        ? tile.withBackground(Colour.BLUE)
        : tile;
  }

  private String label(S spot) {
    V value = written.get(spot);
    if (value != null) {
      return puzzle.spotName(spot)
          + ", "
          + puzzle.valueName(value)
          + (isGiven(spot) ? ", given" : "");
    }
    return puzzle.spotName(spot) + (marks(spot).isEmpty() ? "" : ", marked " + names(marks(spot)));
  }

  private String remark() {
    Optional<S> open = chosen.filter(spot -> !written.containsKey(spot));
    if (open.isPresent() && scene.choice(PEEK) == 1) {
      List<V> fitting = puzzle.values().stream().filter(value -> fits(open.get(), value)).toList();
      return fitting.isEmpty() ? "Nothing fits here" : "Fits: " + names(fitting);
    } else if (open.isPresent() && !marks(open.get()).isEmpty()) {
      return "Pencil marks: " + names(marks(open.get()));
    }
    return Stream.concat(
            conflicts.stream()
                .filter(conflict -> chosen.filter(conflict.spots()::contains).isPresent()),
            conflicts.stream())
        .findFirst()
        .map(conflict -> "Broken: " + conflict.rule().name())
        .orElse("No conflicts");
  }

  /** A list has no other place for its clues. If no rule is marked as one, it shows them all. */
  private List<String> instructions() {
    Stream<String> told =
        puzzle.clues().isEmpty()
            ? puzzle.rules().stream().map(Rule::name)
            : puzzle.clues().stream().map(Clue::text);
    Stream<String> clues = layout.isBoard() ? Stream.empty() : told.distinct();
    return Stream.concat(Stream.of(looks.instructions().split("(?<=\\.) ")), clues)
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private boolean fits(S spot, V value) {
    Map<S, V> tried = new HashMap<>(written);
    tried.put(spot, value);
    return puzzle.conflicts(tried).stream().noneMatch(conflict -> conflict.spots().contains(spot));
  }

  private boolean isGiven(S spot) {
    return puzzle.givens().containsKey(spot);
  }

  private List<V> marks(S spot) {
    return PencilMarks.on(scene, spot, puzzle.values().size()).stream()
        .map(puzzle.values()::get)
        .toList();
  }

  private String names(List<V> values) {
    return values.stream().map(puzzle::valueName).collect(Collectors.joining(" "));
  }

  private static List<String> numbers(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
  }
}
