package io.github.movewright.puzzles.released;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;

/** A user's games, as the release played them. Their rules, titles and looks must stay. */
final class OwnGames {
  /** No notation, and the looks that every game gets. */
  static final Playable PLAIN = Playable.of(Presentation.of(new Stairs(38)));

  /** No notation, looks of its own, and a title that makes no plain id. */
  static final Playable DRAWN = Playable.of(drawn(new Stairs(23)));

  static final Playable PACK =
      Playable.pack("Tall stairs", List.of(6, 11, 10), top -> Presentation.of(new Stairs(top)));

  record Stairs(int top) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer at) {
      return legalAmong(at, List.of(2, 5));
    }

    @Override
    public Step<Integer> play(Integer at, Integer up) {
      return at + up > top ? Step.refused("too high") : Step.to(at + up);
    }

    @Override
    public Status status(Integer at) {
      return at == top ? Status.solved() : Status.playing();
    }
  }

  record Track(int turn, int lead, Chance chance) {}

  /** Chance, a hidden lead and a score: a leap of n fails on a roll below n - 1. */
  record Race(long seed)
      implements NotatedGame<Track, Integer>,
          ChanceGame<Track, Integer>,
          HiddenGame<Track, Integer>,
          ScoredGame<Track, Integer> {
    @Override
    public Track start() {
      return new Track(0, 0, Chance.seeded(seed));
    }

    @Override
    public List<Integer> moves(Track now) {
      return status(now).isOver() ? List.of() : List.of(1, 2, 3, 4);
    }

    @Override
    public Step<Track> play(Track now, Integer leap) {
      Dice dice = now.chance.dice();
      int gain = dice.below(4) < leap - 1 ? 0 : leap;
      int lead = now.lead + (now.turn % 2 == 0 ? gain : -gain);
      return Step.to(new Track(now.turn + 1, lead, dice.rest()));
    }

    @Override
    public Status status(Track now) {
      return now.turn < 12 ? Status.turnOf(1 + now.turn % 2) : Status.wonBy(now.lead > 0 ? 1 : 2);
    }

    @Override
    public Track withChance(Track now, Chance chance) {
      return new Track(now.turn, now.lead, chance);
    }

    @Override
    public Track view(Track now, int player) {
      return new Track(now.turn, 0, Chance.seeded(0));
    }

    @Override
    public Track sample(Track view, int player, Dice dice) {
      return new Track(view.turn, dice.below(5) - 2, Chance.seeded(dice.bits()));
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(Track end, int player) {
      return player == 1 ? end.lead : -end.lead;
    }

    @Override
    public String id() {
      return "race";
    }

    @Override
    public Settings settings() {
      return Settings.empty().with("seed", seed);
    }

    @Override
    public String format(Integer leap) {
      return "leap " + leap;
    }

    @Override
    public Integer parse(String text) {
      return Integer.valueOf(text.substring("leap ".length()));
    }
  }

  private OwnGames() {}

  private static Presentation<Integer, Integer> drawn(Stairs stairs) {
    return Presentation.builder(
            stairs,
            scene ->
                Screen.of(Panel.of(24, 1, cell -> Tile.of(cell.x() == scene.state() ? "@" : "_")))
                    .withStatus("Step " + scene.state()))
        .title("Zoë's stairs")
        .key(Key.RIGHT, "step", scene -> Action.play(2))
        .key(Key.UP, "leap", scene -> Action.play(5))
        .build();
  }
}
