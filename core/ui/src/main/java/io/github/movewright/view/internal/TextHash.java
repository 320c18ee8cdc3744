package io.github.movewright.view.internal;

import io.github.movewright.game.Chance;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Short names for texts. What is stored depends on them, so they never change. */
public final class TextHash {
  private static final Pattern ADDRESS = Pattern.compile("@[0-9a-f]+|\\$\\$Lambda[^@,\\]}]*");
  private static final Pattern BETWEEN_PARTS = Pattern.compile(", |[\\[\\]{}]");

  private TextHash() {}

  /** Returns 16 hexadecimal digits for a text. */
  public static String of(String text) {
    return hex(fnv(text));
  }

  /**
   * Returns a digest of an object's text that is the same in every run. So it leaves out the
   * addresses of objects, and the order of the parts, which in a set may differ.
   */
  public static String ofLoose(Object value) {
    long sum = 0;
    for (String part : BETWEEN_PARTS.split(ADDRESS.matcher(value.toString()).replaceAll(""), -1)) {
      sum += Chance.seeded(fnv(part)).dice().bits();
    }
    return hex(sum);
  }

  /** Returns a digest of a text's letters in any order, without spaces and objects' addresses. */
  public static String ofLetters(String text) {
    char[] letters = ADDRESS.matcher(text).replaceAll("").toCharArray();
    Arrays.sort(letters);
    return of(new String(letters).strip());
  }

  private static String hex(long number) {
    String digits = Long.toHexString(number);
    return "0".repeat(16 - digits.length()) + digits;
  }

  /** Returns FNV-1a of a text. Its {@code hashCode} would collide on levels that are alike. */
  public static long fnv(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int index = 0; index < text.length(); index++) {
      hash = (hash ^ text.charAt(index)) * 0x100000001b3L;
    }
    return hash;
  }
}
