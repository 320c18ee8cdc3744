package io.github.movewright.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShownTextTest {
  @ParameterizedTest
  @ValueSource(ints = {0x202A, 0x202E, 0x2066, 0x2069})
  void marksThatReorderTextAreSpelledOut(int mark) {
    assertThat(Printable.of("a" + (char) mark)).isEqualTo("a\\u" + Integer.toHexString(mark));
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
  }

  @Test
  void aLeadingSpaceIsNoPlaceToWrap() {
    assertThat(Columns.wrap(" abcdef", 4)).containsExactly(" abc", "def");
  }
}
