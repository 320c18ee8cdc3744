package io.github.movewright.player;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.function.Function;

/** A user's own game with no looks: reach exactly 4 by steps of 1 or 3. */
public record Climb() implements NotatedGame<Integer, Integer> {
  /** Plays in the terminal; with an argument, by looks that throw after the first move. */
  public static void main(String[] args) {
    Presentation<Integer, Integer> menu = Presentation.of(new Climb());
    Function<Scene<Integer>, Screen> fragile =
        scene -> {
          if (scene.state() > 0) {
            throw new IllegalStateException("the looks broke");
          }
          return menu.screen(scene);
        };
    Player.terminal(
        args.length == 0
            ? menu
            : Presentation.builder(menu.game(), fragile)
                .click("climb", menu::click)
                .key(Key.of('x'), "fail", scene -> Action.play(1 / scene.state()))
                .build());
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer height) {
    return legalAmong(height, List.of(1, 3));
  }

  @Override
  public Step<Integer> play(Integer height, Integer more) {
    return height + more > 4 ? Step.refused("too high") : Step.to(height + more);
  }

  @Override
  public Status status(Integer height) {
    return height == 4 ? Status.solved() : Status.playing();
  }

  @Override
  public String id() {
    return "climb";
  }

  @Override
  public String format(Integer more) {
    return "+" + more;
  }

  @Override
  public Integer parse(String text) {
    return Integer.valueOf(text);
  }
}
