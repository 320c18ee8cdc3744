package io.github.movewright.web.internal.jdk.regex;

import java.util.regex.Pattern;

/** The part of a text that is matched, and what its anchors and lookarounds see. */
final class Region {
  CharSequence text = "";
  int start;
  int end;
  boolean isTransparent;
  boolean isAnchoring = true;

  /** Where the previous match ended, for {@code \G}. */
  int lastEnd;

  int visibleStart() {
    return isTransparent ? 0 : start;
  }

  int visibleEnd() {
    return isTransparent ? text.length() : end;
  }

  boolean holds(Term.Anchor anchor, int at) {
    int first = isAnchoring ? start : 0;
    int last = isAnchoring ? end : text.length();
    int flags = anchor.flags();
    boolean byLines = (flags & Pattern.MULTILINE) != 0;
    return switch (anchor.kind()) {
      case 'A' -> at == first;
      case 'z' -> at == last;
      case 'G' -> at == lastEnd;
      case 'b' -> isBoundary(at, flags);
      case 'B' -> !isBoundary(at, flags);
      case '^' -> byLines ? at < last && (at == first || beginsLine(at, flags)) : at == first;
      case '$' -> endsLine(at, last, flags, byLines);
      default -> endsLine(at, last, flags, false);
    };
  }

  private boolean beginsLine(int at, int flags) {
    return CharacterClasses.endsLine(text.charAt(at - 1), flags) && !splitsCrLf(at, flags);
  }

  private boolean endsLine(int at, int last, int flags, boolean anyLine) {
    if (at >= last) {
      return true;
    }
    return CharacterClasses.endsLine(text.charAt(at), flags)
        && !splitsCrLf(at, flags)
        && (anyLine || at + 1 == last || (at + 2 == last && splitsCrLf(at + 1, flags)));
  }

  private boolean splitsCrLf(int at, int flags) {
    return (flags & Pattern.UNIX_LINES) == 0
        && at > 0
        && text.charAt(at - 1) == '\r'
        && text.charAt(at) == '\n';
  }

  private boolean isBoundary(int at, int flags) {
    boolean before = at > visibleStart() && isWord(Character.codePointBefore(text, at), flags);
    return before != (at < visibleEnd() && isWord(Character.codePointAt(text, at), flags));
  }

  // As in Java 17, a letter of any script belongs to a word.
  private static boolean isWord(int c, int flags) {
    return Character.isLetterOrDigit(c)
        || Character.getType(c) == Character.NON_SPACING_MARK
        || CharacterClasses.shorthand('w', flags).test(c);
  }
}
