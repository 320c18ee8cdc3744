package io.github.movewright.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintableTest {
  @ParameterizedTest
  @ValueSource(ints = {0x202A, 0x202E, 0x2066, 0x2069})
  void marksThatReorderTextAreSpelledOut(int mark) {
    assertThat(Printable.of("a" + (char) mark)).isEqualTo("a\\u" + Integer.toHexString(mark));
  }
}
