package io.github.movewright.player.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class InputDecoderTest {
  private static List<Integer> codes(String sent) throws IOException {
    StringReader reader = new StringReader(sent);
    InputDecoder keyboard = new InputDecoder(millis -> reader.read());
    List<Integer> codes = new ArrayList<>();
    for (int code = keyboard.next(0); code != InputDecoder.CLOSED; code = keyboard.next(0)) {
      codes.add(code);
    }
    return codes;
  }

  @Test
  void readsTheSequencesOfCommonTerminals() throws IOException {
    assertThat(codes("\033[A\033OB\033[1;5C\033[D\033[3~\033[1~\033OF\033OP\033[[A"))
        .containsExactly(
            InputDecoder.UP,
            InputDecoder.DOWN,
            InputDecoder.RIGHT,
            InputDecoder.LEFT,
            InputDecoder.DELETE,
            InputDecoder.HOME,
            InputDecoder.END,
            InputDecoder.F1,
            InputDecoder.F1);
  }

  @Test
  void escapeAloneIsAKeyAndAnUnknownSequenceIsNone() throws IOException {
    assertThat(codes("\033\033[A\033x\033[15;2Z\033"))
        .containsExactly(
            InputDecoder.ESCAPE,
            InputDecoder.UP,
            InputDecoder.ESCAPE,
            (int) 'x',
            InputDecoder.NOTHING,
            InputDecoder.ESCAPE);
  }

  @Test
  void theMouseHasItsPlaceInEitherFormAndNoOtherReportIsAKey() throws IOException {
    for (String click : List.of("\033[<0;12;3M", "\033[M ,#")) {
      StringReader reader = new StringReader(click);
      InputDecoder input = new InputDecoder(millis -> reader.read());
      assertThat(input.next(0)).isEqualTo(InputDecoder.MOUSE_EVENT);
      assertThat(input.place()).isEqualTo(new Cell(11, 2));
      assertThat(input.kind()).isEqualTo(Pointer.Kind.DOWN);
    }
    StringReader reader = new StringReader("\033[<2;1;1M\033[<34;2;1M\033[<2;2;1m\033[M#ab");
    InputDecoder input = new InputDecoder(millis -> reader.read());
    for (Pointer.Kind kind :
        List.of(Pointer.Kind.SECOND, Pointer.Kind.MOVE, Pointer.Kind.UP, Pointer.Kind.UP)) {
      assertThat(input.next(0)).isEqualTo(InputDecoder.MOUSE_EVENT);
      assertThat(input.kind()).isEqualTo(kind);
    }
    assertThat(codes("\033[<1;1;1M\033[<0;99999999999;1M")).containsOnly(InputDecoder.NOTHING);
  }

  @Test
  void onlyTheKeysOfGamesReachThem() {
    assertThat("aZ7 \r\177?é\032".chars().mapToObj(InputDecoder::gameKey).flatMap(Optional::stream))
        .containsExactly(Key.of('A'), Key.of('z'), Key.of('7'), Key.SPACE, Key.ENTER, Key.DELETE);
    assertThat(InputDecoder.gameKey(InputDecoder.CLOSED)).isEmpty();
  }
}
