package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who is looking, and what they may see. */
class ViewersTest {
  /** Each player holds a letter, and may only play their own. The higher letter wins. */
  private record Secrets() implements HiddenGame<String, Character> {
    @Override
    public String start() {
      return "KQ";
    }

    @Override
    public List<Character> moves(String state) {
      return state.length() < 4 ? List.of(state.charAt(state.length() - 2)) : List.of();
    }

    @Override
    public Step<String> play(String state, Character letter) {
      return Step.to(state + "-");
    }

    @Override
    public Status status(String state) {
      assertThat(state).as("a view need not have a status").doesNotContain("?");
      return state.length() < 4 ? Status.turnOf(state.length() - 1) : Status.wonBy(2);
    }

    @Override
    public String view(String state, int player) {
      return state.replace(player == 1 ? 'Q' : 'K', '?');
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return view.replace('?', 'Z');
    }
  }

  private final Presentation<String, Character> menu = Presentation.of(new Secrets());

  @Test
  void theMenuShowsTheViewersStateAndMovesAlone() {
    Scene<String> secondToMove = menu.scene("KQ-");

    assertThat(menu.screen(menu.scene("KQ")).toString()).contains("K?", "[K").doesNotContain("Q");
    assertThat(menu.screen(secondToMove).toString()).doesNotContain("Q", "Z");
    assertThat(menu.press(secondToMove, Key.ENTER).move()).isEmpty();
    assertThat(menu.screen(secondToMove.withViewer(2)).toString())
        .contains("?Q", "[Q")
        .doesNotContain("K");
    assertThat(menu.press(secondToMove.withViewer(2), Key.ENTER).move()).contains('Q');
  }

  @Test
  void controlsAreGivenTheViewToo() {
    var shown =
        menu.toBuilder()
            .key(Key.of('s'), "say", scene -> Action.say(scene.state()))
            .click("say", scene -> Action.say(scene.state()))
            .build();
    Scene<String> scene = shown.scene("KQ");

    assertThat(List.of(shown.press(scene, Key.of('s')).message(), shown.click(scene).message()))
        .containsOnly("K?");
    assertThatThrownBy(() -> menu.toBuilder().trails(state -> Map.of()))
        .hasMessageContaining("hidden game");
  }

  @Test
  void anAnimationIsSeenByThePersonAndNotTheComputer() {
    Match<String, Character> match = Match.of(menu.game());
    match.play('K');
    match.play('Q');

    assertThat(SvgPainter.animate(match, menu.toBuilder().computer(1).build()))
        .contains(">?Q--<", "You have won!")
        .doesNotContain(">K");
  }

  @Test
  void playersAreNamedForWhoTheyAre() {
    Function<PresentationBuilder<String, Character>, List<String>> names =
        builder -> Stream.of(1, 2, 3).map(builder.build().scene("KQ")::playerName).toList();

    assertThat(names.apply(menu.toBuilder())).containsExactly("Player 1", "Player 2", "Player 3");
    assertThat(names.apply(menu.toBuilder().computer(2))).startsWith("You", "Computer");
    assertThat(names.apply(menu.toBuilder().computer(1).computer(3)))
        .containsExactly("Computer 1", "You", "Computer 3");
    assertThat(names.apply(menu.toBuilder().computer(1).computer(2)))
        .startsWith("Player 1", "Player 2");
  }

  @Test
  void whatTheFrontEndSetsOutlivesAChangeOfMoment() {
    Scene<String> scene =
        menu.scene("KQ")
            .withViewer(2)
            .withTime(Duration.ofSeconds(7))
            .withCursor(new Cursor(0, new Cell(0, 4)))
            .withCursor(new Cursor(1, new Cell(2, 2)))
            .withMomentOf(menu.scene("KQ-"));

    assertThat(List.of(scene.viewer(), scene.time(), scene.cellIn(0), scene.status()))
        .containsExactly(2, Duration.ofSeconds(7), new Cell(0, 4), Status.turnOf(2));
  }
}
