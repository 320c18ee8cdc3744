package io.github.movewright.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  @Test
  void wideGlyphsTakeTwoColumnsAndAccentsNone() {
    assertThat(Stream.of("ab", "漢字", "🐐", "e\u0301", "▓♦☺").map(Columns::width))
        .containsExactly(2, 4, 2, 1, 3);
    assertThat(Columns.cut("a🐐b", 2)).isEqualTo("a");
  }

  @Test
  void wrappingBreaksAtSpacesAndElseAnywhere() {
    assertThat(Columns.wrap("one two three", 7)).containsExactly("one two", "three");
    assertThat(Columns.wrap("漢字漢", 1)).containsExactly("漢", "字", "漢");
    assertThat(Columns.wrap("", 5)).containsExactly("");
  }
}
