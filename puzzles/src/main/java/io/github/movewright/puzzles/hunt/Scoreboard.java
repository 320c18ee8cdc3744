package io.github.movewright.puzzles.hunt;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The players by score, each with its figure, its points and a bar of health. */
final class Scoreboard {
  private static final int MOST_PLAYERS = 4;
  private static final int LONGEST_NAME = 9;
  private static final int WIDTH = 176;
  private static final int PITCH = 72;
  private static final int BAR = 104;

  private final int fullHealth;
  private final Scene<HuntState> scene;
  private final List<HuntPlayer> players;

  Scoreboard(Hunt hunt, Scene<HuntState> scene) {
    this.scene = scene;
    fullHealth = hunt.rules.health;
    Comparator<HuntPlayer> byScore =
        Comparator.comparing(HuntPlayer::score, Comparator.reverseOrder())
            .thenComparing(HuntPlayer::number);
    int shown = HuntControls.shown(scene).number();
    // In a crowd there is room only for the human, the player shown and the leaders.
    players =
        scene.state().players().stream()
            .sorted(
                Comparator.comparing(
                        (HuntPlayer player) ->
                            player.number() != HuntPlayer.HUMAN_NUMBER && player.number() != shown)
                    .thenComparing(byScore))
            .limit(MOST_PLAYERS)
            .sorted(byScore)
            .toList();
  }

  List<HuntPlayer> players() {
    return players;
  }

  Panel panel() {
    return Panel.of(1, players.size(), cell -> tile(players.get(cell.y())))
        .withStyle(Panel.Style.LIST)
        .withTitle("Score")
        .withPicture(WIDTH, (MOST_PLAYERS + 1) * PITCH, cards(1))
        .orPicture(2 * WIDTH, MOST_PLAYERS / 2.0 * PITCH, cards(2));
  }

  private Tile tile(HuntPlayer player) {
    String health = player.isAlive() ? "health " + player.health() : "dead";
    return HuntTiles.of(player)
        .withLabel(name(player) + ": " + player.score() + ", " + health + mute(player));
  }

  private Picture cards(int columns) {
    List<Picture> cards = new ArrayList<>();
    for (HuntPlayer player : players) {
      int row = cards.size() / columns;
      cards.add(
          card(player).withId(player.number()).moved(cards.size() % columns * WIDTH, row * PITCH));
    }
    return Picture.of(cards);
  }

  private Picture card(HuntPlayer player) {
    Colour colour = HuntTiles.colourOf(player);
    double health = Math.min(1, (double) player.health() / fullHealth);
    return Picture.of(
        Picture.rectangle(2, 0, WIDTH - 4, PITCH - 8, 12).withFill(colour).withOpacity(0.14),
        HuntSprites.of(player).scaled(0.44).moved(9, 10),
        Picture.text(name(player) + mute(player), 60, 15, 14).alignedLeft().bold().withFill(colour),
        Picture.text(Integer.toString(player.score()), 60, 35, 20).alignedLeft().bold(),
        Picture.rectangle(60, 50, BAR, 7, 3.5).withFill(Colour.GREY).withOpacity(0.35),
        Picture.rectangle(60, 50, BAR * health, 7, 3.5).withFill(colour));
  }

  private String mute(HuntPlayer player) {
    return HuntControls.isLogged(scene, player) ? "" : " (muted)";
  }

  private static String name(HuntPlayer player) {
    String name = HuntLog.nameOf(player);
    return name.codePointCount(0, name.length()) <= LONGEST_NAME
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
  }
}
