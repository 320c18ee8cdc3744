package io.github.movewright.game;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Numbered lines of a text as editors save it: UTF-8, or UTF-16 with a byte order mark, and any
 * line ending. Bytes that are not text come out as U+FFFD. The caller closes the source.
 *
 * <pre>{@code
 * try (InputStream bytes = LineReader.open(file)) {
 *   LineReader lines = LineReader.of(bytes, 200);
 *   while (lines.advance()) {
 *     if (lines.line().isBlank()) {
 *       throw lines.fault("expected a row of the level");
 *     }
 *   }
 * }
 * }</pre>
 */
public final class LineReader {
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private final Reader source;
  private final int longestLine;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private String last = "";
  private int position;
  private int filled;
  private int number;
  private boolean afterReturn;
  private boolean ended;

  private LineReader(Reader source, int longestLine) {
    this.source = source;
    this.longestLine = longestLine;
  }

  /** Reads a text whose lines have at most so many characters. */
  public static LineReader of(String text, int longestLine) {
    return new LineReader(new StringReader(text), longestLine);
  }

  /**
   * Opens a file as {@link Files#newInputStream} does, but refuses a folder at once and by name.
   */
  public static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder, not a file");
    }
    return Files.newInputStream(file);
  }

  /** Reads bytes whose lines have at most so many characters. The first two tell the encoding. */
  public static LineReader of(InputStream bytes, int longestLine) throws IOException {
    PushbackInputStream peekable = new PushbackInputStream(bytes, 2);
    byte[] head = peekable.readNBytes(2);
    peekable.unread(head);
    int mark = head.length < 2 ? 0 : ((head[0] & 0xFF) << 8) | (head[1] & 0xFF);
    Charset charset =
        switch (mark) {
          case 0xFEFF -> UTF_16BE;
          case 0xFFFE -> UTF_16LE;
          default -> UTF_8;
        };
    return new LineReader(new InputStreamReader(peekable, charset), longestLine);
  }

  /**
   * Reads the next line, and returns whether there was one.
   *
   * @throws FileFormatException if it is longer than the limit, before holding much more of it
   */
  public boolean advance() throws IOException {
    line.setLength(0);
    while (fill()) {
      if (afterReturn) {
        afterReturn = false;
        position += buffer[position] == '\n' ? 1 : 0;
        continue;
      }
      int start = position;
      while (position < filled && buffer[position] != '\n' && buffer[position] != '\r') {
        position++;
      }
      int length = position - start;
      if (line.length() + length > longestLine) {
        throw new FileFormatException(number + 1, "longer than " + longestLine + " characters");
      }
      if (position < filled) {
        afterReturn = buffer[position++] == '\r';
        // Nearly every line lies within the buffer, and is then copied only once.
        String end = new String(buffer, start, length);
        return finish(line.length() == 0 ? end : line + end, true);
      }
      line.append(buffer, start, length);
    }
    return line.length() > 0 && finish(line.toString(), false);
  }

  /** Returns the line last read, without its ending. It is empty before the first. */
  public String line() {
    return last;
  }

  /** Returns the number of the line last read, from 1. */
  public int number() {
    return number;
  }

  /** Returns whether the line last read had a line ending; the last of a file may not. */
  public boolean lineEnded() {
    return ended;
  }

  /** Returns the exception for a fault on the line last read. */
  public FileFormatException fault(String reason) {
    return new FileFormatException(Math.max(number, 1), reason);
  }

  // Files joined end to end have a mark at the start of later lines too.
  private boolean finish(String text, boolean withEnding) {
    number++;
    ended = withEnding;
    last = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    return true;
  }

  private boolean fill() throws IOException {
    if (position == filled) {
      position = 0;
      filled = Math.max(source.read(buffer), 0);
    }
    return position < filled;
  }
}
