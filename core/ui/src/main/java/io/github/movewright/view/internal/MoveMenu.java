package io.github.movewright.view.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Action;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The looks and controls of a game that has none: its state in words, and its moves to pick. */
public final class MoveMenu {
  private static final int ROWS = 10;

  private MoveMenu() {}

  /** Returns a game with these looks and controls. */
  public static <S, M> Presentation<S, M> of(Game<S, M> game) {
    return Presentation.builder(game, scene -> screen(game, scene))
        .click(
            "play this move",
            scene ->
                moveAt(moves(game, scene), scene.cell()).map(Action::play).orElseGet(Action::none))
        .build();
  }

  private static <S, M> Screen screen(Game<S, M> game, Scene<S> scene) {
    List<M> moves = moves(game, scene);
    int count = Math.max(moves.size(), 1);
    Panel menu =
        Panel.of(
            (count + ROWS - 1) / ROWS,
            Math.min(count, ROWS),
            cell -> Tile.empty().withLabel(moveAt(moves, cell).map(String::valueOf).orElse("")));
    // A generator's number would let the player work out every coming roll.
    String state = scene.state().toString().replaceAll("Chance\\[-?[0-9]+]", "?");
    List<String> status = new ArrayList<>(state.lines().toList());
    scene.status().turn().ifPresent(player -> status.add(scene.playerName(player) + " to move"));
    return Screen.of(menu.withTitle("Moves").withStyle(Panel.Style.LIST))
        .withStatus(status.toArray(String[]::new));
  }

  /**
   * Returns the moves as the viewer may know them. A view need not answer for moves, but any state
   * that fits the mover's view has the real ones.
   */
  public static <S, M> List<M> moves(Game<S, M> game, Scene<S> scene) {
    if (!(game instanceof HiddenGame<S, M> hidden)) {
      return game.moves(scene.state());
    }
    if (scene.status().isOver() || scene.status().turn().orElse(1) != scene.viewer()) {
      return List.of();
    }
    Dice dice = Chance.seeded(0).dice();
    return game.moves(
        RuleException.call(
            "sample", scene::state, () -> hidden.sample(scene.state(), scene.viewer(), dice)));
  }

  /** Returns what to call a move: its notation, or else its {@code toString}. */
  public static <S, M> String nameOf(Game<S, M> game, M move) {
    return game instanceof NotatedGame<S, M> notated ? notated.format(move) : move.toString();
  }

  private static <M> Optional<M> moveAt(List<M> moves, Cell cell) {
    int index = cell.x() * ROWS + cell.y();
    return index < moves.size() ? Optional.of(moves.get(index)) : Optional.empty();
  }
}
