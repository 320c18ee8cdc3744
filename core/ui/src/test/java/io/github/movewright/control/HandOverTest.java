package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HandOverTest {
  /** Two players, each with a secret letter, take four turns. */
  private record Secrets() implements HiddenGame<String, String> {
    @Override
    public String view(String state, int player) {
      return state.replace(player == 1 ? 'Q' : 'K', '?');
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return "KQ" + view.substring(2);
    }

    @Override
    public String start() {
      return "KQ";
    }

    @Override
    public List<String> moves(String state) {
      return status(state).isOver() ? List.of() : List.of(".");
    }

    @Override
    public Step<String> play(String state, String move) {
      return move.equals(".") ? Step.to(state + move) : Step.to(state.substring(99));
    }

    @Override
    public Status status(String state) {
      return state.length() == 6 ? Status.drawn() : Status.turnOf(1 + state.length() % 2);
    }

    PresentationBuilder<String, String> looks() {
      return Presentation.of(this).toBuilder()
          .key(Key.of('x'), "break", scene -> Action.play("x"))
          .adviser(
              state ->
                  new Answer.Found<>(
                      Advice.of(".").withWords("keep your " + state.charAt(state.length() % 2))));
    }
  }

  private static String secretsShown(Driver player) {
    return (player.display().screen() + player.message()).replaceAll("[^KQ]", "");
  }

  @Test
  void theMoverSeesTheirMoveAndThenNobodyAnythingUntilTheOtherAsks() {
    Driver player = new Driver(new Secrets().looks().build());
    assertThat(secretsShown(player)).isEmpty();
    player.answer("I am player 1");
    player.click("0,0", "0,0");
    assertThat(player.match().position()).isEqualTo(1);
    assertThat(secretsShown(player)).isEqualTo("K");
    player.pass(1300);
    player.controller.dismiss();
    assertThat(secretsShown(player)).isEmpty();
    player.answer("I am player 2");
    assertThat(secretsShown(player)).isEqualTo("Q");
  }

  @Test
  void againstTheComputerTheScreenNeverChangesHands() {
    Driver player = new Driver(new Secrets().looks().computer(1).build());
    for (int frame = 0; frame < 200; frame++) {
      assertThat(player.controller.form()).isEmpty();
      assertThat(secretsShown(player)).isEqualTo("Q");
      player.click("0,0");
      player.pass(10);
    }
    assertThat(player.match().status()).isEqualTo(Status.drawn());
  }

  @Test
  void theGallerysPictureShowsNoHand() {
    Driver player = new Driver(Playable.of(new Secrets().looks().build()), Stairs.offered());
    assertThat(player.form().items().get(0).preview().orElseThrow().get()).isEqualTo(Display.BLANK);
  }

  @Property(seed = "17", tries = 100)
  void nothingEverShowsTheSecretOfAnyoneButWhoLastAsked(@ForAll long seed) {
    Driver player = new Driver(new Secrets().looks().build());
    Dice dice = Chance.seeded(seed).dice();
    String allowed = "";
    for (int step = 0; step < 60; step++) {
      boolean covered =
          player.controller.form().filter(form -> form.kind() == Form.Kind.HAND_OVER).isPresent();
      allowed = covered ? "" : allowed;
      switch (dice.below(6)) {
        case 0 -> player.run(dice.pick(List.of(Command.values())));
        case 1 -> player.run(dice.pick(List.of(Command.UNDO, Command.HINT, Command.REPLAY)));
        case 2 ->
            player.controller.press(
                dice.pick(List.of(covered ? Key.UP : Key.ENTER, Key.of('x'), Key.ESCAPE)));
        case 3 -> player.pass(dice.pick(List.of(10, 1300)));
        default -> {
          if (covered) {
            allowed = player.form().title().endsWith("1") ? "K" : "Q";
            player.answer(player.form().byDefault().label());
          } else {
            player.controller.dismiss();
          }
        }
      }
      assertThat(secretsShown(player)).matches(allowed.isEmpty() ? "" : allowed + "*");
    }
  }
}
