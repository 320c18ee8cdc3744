package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.grid.Cell;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Front ends repaint only what is unequal, so every part of a value has to count. */
class ViewValuesTest {
  private static final Duration SECOND = Duration.ofSeconds(1);

  @Test
  void panelsDifferInEachPart() {
    assertDistinctValues(
        () ->
            List.of(
                panel("a"),
                panel("b"),
                panel("a").withTitle("title"),
                panel("a").withStyle(Panel.Style.FIELD),
                panel("a").withFocus(new Cell(0, 0))));
  }

  @Test
  void screensDifferInEachPart() {
    assertDistinctValues(
        () ->
            List.of(
                Screen.of(panel("a")),
                Screen.of(panel("b")),
                Screen.of(panel("a")).withStatus("words"),
                Screen.of(panel("a")).withLog(List.of("words")),
                Screen.of(panel("a")).withNotice("words")));
  }

  @Test
  void cuesDifferInPitchAndLength() {
    assertDistinctValues(
        () ->
            List.of(Cue.of(20, SECOND), Cue.of(20_000, SECOND), Cue.of(20, Duration.ofSeconds(5))));
    assertThat(Cue.of(440, SECOND)).hasToString("440 Hz for 1000 ms").returns(440, Cue::hertz);
  }

  @Test
  void aStandInIsPrintableAscii() {
    assertThat(Tile.of("≈").withAscii(" ~").ascii()).isEqualTo(" ~");
    assertThatIllegalArgumentException().isThrownBy(() -> Tile.of("≈").withAscii("\t"));
    assertThatIllegalArgumentException().isThrownBy(() -> Tile.of("≈").withAscii("\u007f"));
  }

  @Test
  void adviceReadsAsItsWordsOrElseItsMove() {
    Cursor corner = new Cursor(1, new Cell(2, 2));
    Advice<Integer> advice = Advice.of(7).withCursor(corner).withWords("take the corner");

    assertThat(Advice.of(7)).hasToString("7");
    assertThat(advice).hasToString("take the corner").returns("take the corner", Advice::words);
    assertThat(advice.cursor()).contains(corner);
  }

  @Test
  void eachActionAsksForOneThing() {
    List<Action<Integer>> actions = List.of(Action.play(7), Action.say("too far"), Action.end());

    assertThat(actions).map(Action::message).containsExactly("", "too far", "");
    assertThat(actions).map(Action::ends).containsExactly(false, false, true);
  }

  private static Panel panel(String glyph) {
    return Panel.of(1, 1, cell -> Tile.of(glyph));
  }

  private static void assertDistinctValues(Supplier<List<?>> make) {
    List<?> values = make.get();

    assertThat(values).isEqualTo(make.get()).hasSameHashCodeAs(make.get());
    assertThat(values).allMatch(value -> Collections.frequency(values, value) == 1);
    assertThat(values.get(0)).doesNotHaveSameHashCodeAs(values.get(1));
  }
}
