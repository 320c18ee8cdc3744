package io.github.movewright.puzzles.hunt;

import io.github.movewright.puzzles.hunt.HuntEvent.PlayerChanged;
import io.github.movewright.puzzles.hunt.HuntEvent.TreasureTaken;
import io.github.movewright.view.Scene;
import java.util.ArrayList;
import java.util.List;

/** Says in words what has happened to the players. */
final class HuntLog {
  private HuntLog() {}

  /** Returns a line for each of the latest changes to the players who are in the log. */
  static List<String> lines(Hunt hunt, Scene<HuntState> scene, int most) {
    List<PlayerChanged> changes =
        scene.latest(
            most, PlayerChanged.class, change -> HuntControls.isLogged(scene, change.player()));
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < changes.size(); index++) {
      HuntPlayer player = changes.get(index).player();
      long since =
          changes.stream().skip(index).filter(change -> isSame(change.player(), player)).count();
      // An event holds only the new figures, so the old ones come from the event before it.
      List<PlayerChanged> own =
          scene.latest(
              (int) since + 1, PlayerChanged.class, change -> isSame(change.player(), player));
      HuntPlayer before =
          own.size() > since
              ? own.get(0).player()
              : new HuntPlayer(player, player.name(), hunt.rules.health, 0);
      lines.add(nameOf(player) + " " + deed(hunt, scene, before, player));
    }
    return lines;
  }

  /** Returns a player's name as it begins a sentence. A person's own name stays as it was typed. */
  static String nameOf(HuntPlayer player) {
    if (player.number() != HuntPlayer.HUMAN_NUMBER) {
      return "Bot " + player.number();
    }
    return player.name().equals("you") ? "You" : player.name();
  }

  private static String deed(
      Hunt hunt, Scene<HuntState> scene, HuntPlayer before, HuntPlayer after) {
    // With kinds of a user's own, anything may have hurt a player.
    boolean byBot = !hunt.hasOwnKinds();
    int points = after.score() - before.score();
    int health = after.health() - before.health();
    if (!after.isAlive()) {
      return byBot ? "fell to an evil bot" : "died";
    } else if (health != 0) {
      return (health > 0 ? "gained " : "lost ")
          + Math.abs(health)
          + " health"
          + (byBot ? " to an evil bot" : "");
    }
    boolean found =
        !scene
            .latest(
                1,
                TreasureTaken.class,
                taken -> isSame(taken.by(), before) && taken.by().score() == before.score())
            .isEmpty();
    return found
        ? "found a treasure: +" + points
        : (points > 0 ? "gained " : "lost ") + Math.abs(points) + " points";
  }

  private static boolean isSame(HuntPlayer one, HuntPlayer other) {
    return one.number() == other.number();
  }
}
