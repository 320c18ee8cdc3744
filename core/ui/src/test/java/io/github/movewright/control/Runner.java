package io.github.movewright.control;

import io.github.movewright.game.Event;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A real-time game: each tick goes one step and a move goes ten, up to 100. */
record Runner() implements RealTimeGame<Integer, Integer> {
  static final Cue BEEP = Cue.of(600, Duration.ofMillis(10));

  record Leapt(int to) implements Event {}

  PresentationBuilder<Integer, Integer> looks() {
    return Presentation.builder(this, Runner::screen)
        .key(Key.RIGHT, "leap", scene -> Action.play(10))
        .key(Key.SPACE, "hop", scene -> Action.play(2))
        .key(Key.of('v'), "view", scene -> Action.choose("view", 1))
        .key(Key.ESCAPE, "end", scene -> Action.end())
        .repeating(Key.RIGHT)
        .cue(Leapt.class, leapt -> Optional.of(BEEP))
        .replayAtEnd();
  }

  private static Screen screen(Scene<Integer> scene) {
    return Screen.of(Panel.of(1, 1, cell -> Tile.empty()))
        .withStatus(
            "at " + scene.state(), "view " + scene.choice("view"), "replay " + scene.isReplay())
        .withLog(
            scene.latest(5, Leapt.class, leapt -> true).stream()
                .map(leapt -> "to " + leapt.to())
                .toList());
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer at) {
    return legalAmong(at, List.of(2, 10));
  }

  @Override
  public Step<Integer> play(Integer at, Integer more) {
    return at >= 100 ? Step.refused("over") : Step.to(at + more, List.of(new Leapt(at + more)));
  }

  @Override
  public Status status(Integer at) {
    return at >= 100 ? Status.solved() : Status.playing();
  }

  @Override
  public int ticksPerSecond() {
    return 10;
  }

  @Override
  public Step.Accepted<Integer> tick(Integer at) {
    return Step.to(at >= 100 ? at : at + 1);
  }
}
