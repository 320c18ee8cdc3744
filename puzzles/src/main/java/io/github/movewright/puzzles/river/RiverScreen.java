package io.github.movewright.puzzles.river;

import io.github.movewright.grid.Cell;
import io.github.movewright.river.Mooring;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.Set;

/** The looks of a river: its tiles, its picture for a wide and an upright screen, and its words. */
final class RiverScreen<T> {
  private final Roster<T> roster;
  private final ScoreLine<T> score;
  private final List<RiverPicture<T>> pictures;

  RiverScreen(Roster<T> roster) {
    this.roster = roster;
    score = new ScoreLine<>(roster.river);
    pictures = List.of(new RiverPicture<>(roster, false), new RiverPicture<>(roster, true));
  }

  Screen draw(Scene<Mooring<T>> shown) {
    RiverScene<T> scene = new RiverScene<>(roster, shown);
    Set<Cell> blamed = Attempt.blamedIn(scene);
    Panel panel = RiverTiles.of(scene, blamed);
    for (RiverPicture<T> picture : pictures) {
      panel =
          panel.orPicture(picture.plan.width(), picture.plan.height(), picture.draw(scene, blamed));
    }
    return score
        .addTo(Screen.of(panel), scene.crossings)
        .withStatus(
            scene.state.banks().memories().stream().map(Object::toString).toArray(String[]::new))
        .withRules(roster.river.instructions().toArray(String[]::new));
  }
}
