package io.github.movewright.view;

import io.github.movewright.game.Event;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.Map;

/** A dot on a ring of cells drifts right with each tick, and a move makes it jump. */
public record Drift(int length) implements RealTimeGame<Integer, Integer> {
  public record Arrived(int at, boolean jumped) implements Event {}

  public PresentationBuilder<Integer, Integer> looks() {
    return Presentation.builder(this, this::screen)
        .trails(at -> Map.of(new Cell(at, 0), Tile.of(".").with(Emphasis.TRAIL)));
  }

  private Screen screen(Scene<Integer> scene) {
    return Screen.of(
            Panel.of(
                    length, 1, cell -> cell.x() == scene.state() ? Tile.of("@") : scene.trail(cell))
                .withStyle(Panel.Style.FIELD))
        .withLog(
            scene.latest(2, Arrived.class, Arrived::jumped).stream()
                .map(jump -> "to " + jump.at())
                .toList());
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer at) {
    return List.of(2, 3);
  }

  @Override
  public Step<Integer> play(Integer at, Integer jump) {
    return arrive(at + jump, true);
  }

  @Override
  public Status status(Integer at) {
    return Status.playing();
  }

  @Override
  public int ticksPerSecond() {
    return 10;
  }

  @Override
  public Step.Accepted<Integer> tick(Integer at) {
    return arrive(at + 1, false);
  }

  private Step.Accepted<Integer> arrive(int at, boolean jumped) {
    return Step.to(at % length, List.of(new Arrived(at % length, jumped)));
  }
}
