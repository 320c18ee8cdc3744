package io.github.movewright.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
  @Property(seed = "1")
  void splitsAsTheJdkDoesAlsoAtTheEndOfItsBuffer(
      @ForAll @IntRange(min = 8180, max = 8192) int padding,
      @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 20) String tail)
      throws IOException {
    String text = "x".repeat(padding) + tail;

    assertThat(linesOf(LineReader.of(text, 9000))).isEqualTo(text.lines().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsTheEncodingThatTheMarkAnnounces(String encoding) throws IOException {
    byte[] bytes = "\uFEFFcafé\r\n♦".getBytes(Charset.forName(encoding));

    assertThat(linesOf(LineReader.of(new ByteArrayInputStream(bytes), 10)))
        .containsExactly("café", "♦");
  }

  @Test
  void refusesALongLineByItsNumber() {
    assertThatThrownBy(() -> linesOf(LineReader.of("abc\nabcd", 3)))
        .isInstanceOfSatisfying(
            FileFormatException.class, fault -> assertThat(fault.line()).isEqualTo(2))
        .hasMessage("line 2: longer than 3 characters");
  }

  @Test
  void othersTextIsShownWithoutItsPowers() {
    assertThat(Printable.of("a\033[2J\n\u202E😀\uD800"))
        .isEqualTo("a\\u001b[2J\\u000a\\u202e😀\\ud800");
    assertThat(Printable.quoted("x".repeat(60))).isEqualTo('"' + "x".repeat(60) + '"');
    assertThat(Printable.quoted("x".repeat(61))).isEqualTo('"' + "x".repeat(60) + "...\"");
  }

  private static List<String> linesOf(LineReader reader) throws IOException {
    List<String> lines = new ArrayList<>();
    while (reader.advance()) {
      String line = reader.line();
      lines.add(line);
    }
    return lines;
  }
}
