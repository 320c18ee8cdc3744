package io.github.movewright.search;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/**
 * A ball lies under one of three cups, and only player 2 knows which. Player 1 names the cup and
 * wins or loses, or settles for a draw, or passes the question to player 2, or first looks.
 */
public record CupGame(int ball, boolean mayLook) implements HiddenGame<CupGame.Cups, String> {
  private static final List<String> CUPS = List.of("0", "1", "2");

  /** The ball is -1 in a view that does not show it. */
  public record Cups(int ball, boolean seen, Status status) {}

  @Override
  public Cups start() {
    return new Cups(ball, false, Status.turnOf(1));
  }

  @Override
  public List<String> moves(Cups cups) {
    return legalAmong(cups, List.of("0", "1", "2", "draw", "pass", "look"));
  }

  @Override
  public Step<Cups> play(Cups cups, String move) {
    int player = cups.status().turn().orElse(0);
    if (player > 0 && CUPS.contains(move)) {
      boolean right = CUPS.indexOf(move) == cups.ball();
      return Step.to(new Cups(cups.ball(), true, Status.wonBy(right ? player : 3 - player)));
    }
    if (player != 1 || cups.seen() || (move.equals("look") && !mayLook)) {
      return Step.refused("not now");
    }
    return Step.to(
        switch (move) {
          case "draw" -> new Cups(cups.ball(), true, Status.drawn());
          case "pass" -> new Cups(cups.ball(), false, Status.turnOf(2));
          default -> new Cups(cups.ball(), true, Status.turnOf(1));
        });
  }

  @Override
  public Status status(Cups cups) {
    return cups.status();
  }

  @Override
  public Cups view(Cups cups, int player) {
    return player == 2 || cups.seen() ? cups : new Cups(-1, false, cups.status());
  }

  @Override
  public Cups sample(Cups view, int player, Dice dice) {
    return view.ball() < 0 ? new Cups(dice.below(3), false, view.status()) : view;
  }
}
