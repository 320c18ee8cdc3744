package io.github.movewright.puzzles.hunt;

import io.github.movewright.puzzles.hunt.HuntEvent.PlayerChanged;
import io.github.movewright.puzzles.hunt.HuntEvent.TreasureTaken;
import io.github.movewright.view.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Says in words what has happened to the players. An event holds only a player's new figures, and
 * the old ones are in that player's event before it, so the log is read from the latest event back.
 */
final class HuntLog {
  private final Hunt hunt;
  private final Scene<HuntState> scene;
  private final int most;
  private final List<Change> newestFirst = new ArrayList<>();

  /** By the player's number, the change whose event before has not been met yet. */
  private final Map<Integer, Change> unexplained = new HashMap<>();

  private static final class Change {
    final HuntPlayer after;
    HuntPlayer before;
    boolean followsAFind;

    Change(HuntPlayer after, HuntPlayer atStart) {
      this.after = after;
      this.before = atStart;
    }
  }

  private HuntLog(Hunt hunt, Scene<HuntState> scene, int most) {
    this.hunt = hunt;
    this.scene = scene;
    this.most = most;
  }

  /** Returns a line for each of the latest changes to the players who are in the log. */
  static List<String> lines(Hunt hunt, Scene<HuntState> scene, int most) {
    HuntLog log = new HuntLog(hunt, scene, most);
    // Asking for the latest event that completes the log reads back no further than that.
    scene.latest(1, HuntEvent.class, log::isCompleteWith);
    List<String> lines = new ArrayList<>();
    log.newestFirst.forEach(change -> lines.add(nameOf(change.after) + " " + log.deed(change)));
    Collections.reverse(lines);
    return lines;
  }

  /** Returns a player's name as it begins a sentence. A person's own name stays as it was typed. */
  static String nameOf(HuntPlayer player) {
    if (player.number() != HuntPlayer.HUMAN_NUMBER) {
      return "Bot " + player.number();
    }
    return player.name().equals("you") ? "You" : player.name();
  }

  private boolean isCompleteWith(HuntEvent earlier) {
    if (earlier instanceof TreasureTaken taken) {
      explainBy(taken.by(), hunt.rules.points > 0);
    } else if (earlier instanceof PlayerChanged changed) {
      HuntPlayer player = changed.player();
      explainBy(player, false);
      if (newestFirst.size() < most && HuntControls.isLogged(scene, player)) {
        Change change =
            new Change(player, new HuntPlayer(player, player.name(), hunt.rules.health, 0));
        newestFirst.add(change);
        unexplained.put(player.number(), change);
      }
    }
    return newestFirst.size() == most && unexplained.isEmpty();
  }

  private void explainBy(HuntPlayer before, boolean isAFind) {
    Change change = unexplained.remove(before.number());
    if (change != null) {
      change.before = before;
      change.followsAFind = isAFind;
    }
  }

  private String deed(Change change) {
    // With kinds of a user's own, anything may have hurt a player.
    boolean byBot = !hunt.hasOwnKinds();
    int points = change.after.score() - change.before.score();
    int health = change.after.health() - change.before.health();
    if (!change.after.isAlive()) {
      return byBot ? "fell to an evil bot" : "died";
    } else if (health != 0) {
      return gainOrLoss(health) + " health" + (byBot ? " to an evil bot" : "");
    }
    return change.followsAFind ? "found a treasure: +" + points : gainOrLoss(points) + " points";
  }

  private static String gainOrLoss(int amount) {
    return (amount > 0 ? "gained " : "lost ") + Math.abs(amount);
  }
}
