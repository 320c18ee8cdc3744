package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Display;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Step;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.Comparator;
import java.util.List;

/** The screens that stand for games and levels in a menu. */
final class Previews {
  private static final int MOVES = 9;

  private Previews() {}

  static Screen of(Play<?, ?> shown) {
    return shown.presentation().cover().orElseGet(() -> board(shown));
  }

  /**
   * Returns a puzzle at its start, and any other game a little way in, as its board starts empty.
   */
  private static <S, M> Screen board(Play<S, M> shown) {
    Presentation<S, M> looks = shown.presentation();
    GuardedGame<S, M> rules = Plays.rules(shown);
    boolean hidden = looks.game() instanceof HiddenGame;
    List<Integer> people = hidden ? looks.people() : List.of();
    if (people.size() > 1) {
      return Display.BLANK;
    }
    // Playing on would give away what the cards or the dice hold in store.
    boolean atStart = hidden || looks.rolls() || Puzzles.isPuzzle(shown);
    Scene<S> scene = people.isEmpty() ? first(looks) : first(looks).withViewer(people.get(0));
    Dice dice = Chance.seeded(1).dice();
    for (int left = atStart ? 0 : MOVES; left > 0; left--) {
      List<M> moves = rules.moves(scene.state());
      if (moves.isEmpty()) {
        break;
      }
      M move = dice.pick(moves);
      Step<S> step = rules.play(scene.state(), move);
      Scene<S> next = looks.after(scene, Step.to(step.orElseThrow(), step.events()));
      if (rules.status(next.state()).isOver() || rules.rolls(scene.state(), move)) {
        break;
      }
      scene = next;
    }
    // The board alone, which is the fullest of the largest panels, can be made out on a small card.
    return Screen.of(
        looks.screen(scene).panels().stream()
            .max(Comparator.comparingLong(Previews::cellsIn).thenComparingLong(Previews::filledIn))
            .orElseThrow()
            .withEdges(List.of(), List.of()));
  }

  private static long cellsIn(Panel panel) {
    return (long) panel.tiles().width() * panel.tiles().height();
  }

  private static long filledIn(Panel panel) {
    return panel
        .tiles()
        .cells()
        .filter(cell -> !panel.tiles().get(cell).equals(Tile.empty()))
        .count();
  }

  private static <S, M> Scene<S> first(Presentation<S, M> shown) {
    return shown.scene(shown.game().start()).withReplay(true);
  }
}
