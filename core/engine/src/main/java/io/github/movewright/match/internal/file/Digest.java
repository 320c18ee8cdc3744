package io.github.movewright.match.internal.file;

/** The 32-bit FNV-1a hash of a text's UTF-16 code units, which is part of the format. */
final class Digest {
  private Digest() {}

  static String of(CharSequence text) {
    int hash = 0x811C9DC5;
    for (int at = 0; at < text.length(); at++) {
      hash = (hash ^ text.charAt(at)) * 0x01000193;
    }
    String digits = Integer.toHexString(hash);
    return "0".repeat(8 - digits.length()) + digits;
  }
}
