package io.github.movewright.puzzles.river;

import java.util.Locale;

/** How the members of the casts are written, on screen and in saved games. */
final class MemberNames {
  private MemberNames() {}

  static String of(Enum<?> member) {
    return member.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
