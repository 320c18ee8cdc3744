package io.github.movewright.view.internal;

import io.github.movewright.game.Game;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Action;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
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
    return Presentation.builder(game, scene -> screen(game, scene.state()))
        .click(
            "play this move",
            scene ->
                moveAt(game.moves(scene.state()), scene.cell())
                    .map(Action::play)
                    .orElseGet(Action::none))
        .build();
  }

  private static <S, M> Screen screen(Game<S, M> game, S state) {
    List<M> moves = game.moves(state);
    int count = Math.max(moves.size(), 1);
    Panel menu =
        Panel.of(
            (count + ROWS - 1) / ROWS,
            Math.min(count, ROWS),
            cell -> Tile.empty().withLabel(moveAt(moves, cell).map(String::valueOf).orElse("")));
    List<String> status = new ArrayList<>(state.toString().lines().toList());
    game.status(state).turn().ifPresent(player -> status.add("Player " + player + " to move"));
    return Screen.of(menu.withTitle("Moves").withStyle(Panel.Style.LIST))
        .withStatus(status.toArray(String[]::new));
  }

  private static <M> Optional<M> moveAt(List<M> moves, Cell cell) {
    int index = cell.x() * ROWS + cell.y();
    return index < moves.size() ? Optional.of(moves.get(index)) : Optional.empty();
  }
}
