package io.github.movewright.view.internal.editor;

import io.github.movewright.design.LevelPack;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds out how a game draws each symbol, by looking at the start of its levels. */
final class GameTiles {
  private static final int LEVELS_LOOKED_AT = 5;
  private static final int CELLS_TRIED = 20;

  private final Function<Grid<Character>, Presentation<?, ?>> looks;
  private final Map<Character, Map<Tile, Integer>> seen = new HashMap<>();
  private Panel.Style style = Panel.Style.BOARD;

  GameTiles(LevelPack<?> pack, Function<Grid<Character>, Presentation<?, ?>> looks) {
    this.looks = looks;
    List<Grid<Character>> pictures = pack.levels().stream().map(LevelPack.Entry::picture).toList();
    pictures.stream().limit(LEVELS_LOOKED_AT).forEach(this::learn);
    for (char symbol : pack.format().symbols().keySet()) {
      if (!seen.containsKey(symbol)) {
        pictures.stream()
            .filter(picture -> picture.cells().anyMatch(cell -> picture.get(cell) == symbol))
            .findFirst()
            .ifPresent(this::learn);
      }
      // No level has it, so it is tried out in the first.
      Grid<Character> first = pictures.get(0);
      for (Cell cell : first.cells().limit(CELLS_TRIED).toList()) {
        if (!seen.containsKey(symbol)) {
          learn(first.with(cell, symbol));
        }
      }
    }
  }

  /** Returns a symbol's commonest tile, or the symbol itself if the game has not shown one. */
  Tile of(char symbol) {
    Map<Tile, Integer> counts = seen.get(symbol);
    return counts == null
        ? Tile.of(String.valueOf(symbol).strip())
        : Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Returns a picture as the game draws it or, if that refuses it, symbol by symbol. */
  Panel panel(Grid<Character> picture, Map<Character, String> names) {
    Optional<Panel> own = shown(picture);
    return Panel.of(
            picture.width(),
            picture.height(),
            cell -> {
              char symbol = picture.get(cell);
              Tile tile = own.map(panel -> panel.tiles().get(cell)).orElseGet(() -> of(symbol));
              // A cell that is off the board could not be painted.
              return (tile.isOffBoard() ? Tile.empty() : tile)
                  .withLabel(names.getOrDefault(symbol, ""));
            })
        .withStyle(style);
  }

  private void learn(Grid<Character> picture) {
    Optional<Panel> panel = shown(picture);
    if (panel.isPresent()) {
      style = panel.get().style() == Panel.Style.FIELD ? Panel.Style.FIELD : Panel.Style.BOARD;
      for (Cell cell : picture.cells().toList()) {
        Tile tile = panel.get().tiles().get(cell);
        seen.computeIfAbsent(picture.get(cell), first -> new LinkedHashMap<>())
            .merge(tile.isOffBoard() ? Tile.empty() : tile, 1, Integer::sum);
      }
    }
  }

  /** Returns the panel of a picture's own size in the first screen of its game. */
  private Optional<Panel> shown(Grid<Character> picture) {
    try {
      return panelsAtStart(looks.apply(picture)).stream()
          .filter(panel -> panel.tiles().width() == picture.width())
          .filter(panel -> panel.tiles().height() == picture.height())
          .findFirst();
    } catch (RuntimeException halfMade) {
      // Looks need not cope with every picture on the way to a level. The verdict tells the reason.
      return Optional.empty();
    }
  }

  private static <S> List<Panel> panelsAtStart(Presentation<S, ?> game) {
    return game.screen(game.scene(game.game().start()).withReplay(true)).panels();
  }
}
