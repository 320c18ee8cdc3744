package io.github.movewright.view.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(ints = {0x1100, 0x115F, 0x26A1, 0xAC00, 0xD7A3, 0x20000})
  void theEndsOfAWideRangeAreWide(int point) {
    assertThat(Columns.width(Character.toString(point))).isEqualTo(2);
  }

  @Test
  void whatLiesBeyondTheWideRangesIsNarrow() {
    assertThat(Columns.width(Character.toString(0xF0000))).isOne();
  }

  @Test
  void asciiKeepsItselfAndImitatesTheRest() {
    assertThat(Columns.ascii("~à·┼漢")).isEqualTo("~a.+?");
    assertThat(Columns.ascii("● ○ = ≠ ♚")).isEqualTo("@ o = != k");
  }

  @Test
  void signsAndLoneLettersThatHaveNoImitationCanStillBeToldApart() {
    assertThat("🐺🐐🥬◐◑≮<王将αβ".codePoints().mapToObj(Character::toString).map(Columns::ascii))
        .doesNotHaveDuplicates()
        .allMatch(text -> text.matches("[!-~]{1,3}"));
    assertThat(Columns.ascii("keep 🐺 away")).isEqualTo("keep " + Columns.ascii("🐺") + " away");
  }

  @Test
  void aLeadingSpaceIsNoPlaceToWrap() {
    assertThat(Columns.wrap(" abcdef", 4)).containsExactly(" abc", "def");
  }
}
