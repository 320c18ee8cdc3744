package io.github.movewright.web.internal.jdk;

/** Stands in for {@code HexFormat}. */
public final class WebHexFormat {
  private WebHexFormat() {}

  /** Returns the format with small letters. */
  public static WebHexFormat of() {
    return new WebHexFormat();
  }

  /** Returns whether a character is a hexadecimal digit of ASCII. */
  public static boolean isHexDigit(int character) {
    return character >= 0 && character < 128 && Character.digit(character, 16) >= 0;
  }

  /** Returns the value of a digit. */
  public static int fromHexDigit(int character) {
    if (!isHexDigit(character)) {
      throw new NumberFormatException("not a hexadecimal digit: " + character);
    }
    return Character.digit(character, 16);
  }

  /** Returns a character's four digits. */
  public String toHexDigits(char value) {
    return Integer.toHexString(0x10000 | value).substring(1);
  }
}
