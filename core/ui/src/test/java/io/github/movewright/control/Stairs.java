package io.github.movewright.control;

import io.github.movewright.game.NotatedGame;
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

/**
 * Reach the top exactly, by steps of 2 or 5, with the keys of those digits. One below it is stuck.
 */
record Stairs(int top) implements NotatedGame<Integer, Integer> {
  static Playable offered() {
    return Playable.of("stairs", "Stairs", Stairs::present)
        .withOption("top", 12, "where they end")
        .withOpenSeed()
        .withPreset("Short", Settings.empty().with("top", 9))
        .withPreset("Long", Settings.empty().with("top", 21));
  }

  static Playable pack(Integer... tops) {
    return Playable.pack("Flights", List.of(tops), top -> new Stairs(top).looks());
  }

  private static Presentation<Integer, Integer> present(Settings settings) {
    settings.number("seed");
    return new Stairs(settings.integer("top", 1, 99)).looks();
  }

  Presentation<Integer, Integer> looks() {
    return Presentation.builder(
            this,
            scene ->
                Screen.of(Panel.of(1, 1, cell -> Tile.empty()))
                    .withStatus(
                        scene.state() + " of " + top,
                        scene.time().toSeconds() + " s",
                        "mark " + scene.choice("mark"),
                        "notes " + scene.choice("notes")))
        .key(Key.of('2'), "step", scene -> Action.play(2))
        .key(Key.of('5'), "leap", scene -> Action.play(5))
        .key(Key.of('m'), "mark", scene -> Action.choose("mark", 1))
        .key(Key.of('n'), "note", scene -> Action.note("notes", scene.choice("notes") + 1))
        .build();
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer at) {
    return legalAmong(at, List.of(2, 5));
  }

  @Override
  public Step<Integer> play(Integer at, Integer more) {
    return at + more > top ? Step.refused("too high") : Step.to(at + more);
  }

  @Override
  public Status status(Integer at) {
    if (at == top - 1) {
      return Status.lost();
    }
    return at == top ? Status.solved() : Status.playing();
  }

  @Override
  public String id() {
    return "stairs";
  }

  @Override
  public Settings settings() {
    return Settings.empty().with("top", top);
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
