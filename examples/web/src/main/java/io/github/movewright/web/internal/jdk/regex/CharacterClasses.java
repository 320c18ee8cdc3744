package io.github.movewright.web.internal.jdk.regex;

import io.github.movewright.web.internal.jdk.BrowserText;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The sets of characters that a pattern can name. */
final class CharacterClasses {
  /** The general categories, each at the place that {@code Character.getType} gives it. */
  private static final String CATEGORIES =
      "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

  private CharacterClasses() {}

  /** Returns the characters from one to another, in any case if the flags say so. */
  static IntPredicate range(int low, int high, int flags) {
    IntPredicate exact = c -> c >= low && c <= high;
    if ((flags & Pattern.CASE_INSENSITIVE) == 0) {
      return exact;
    }
    if (low == high) {
      int folded = fold(low, flags);
      return c -> fold(c, flags) == folded;
    }
    return c ->
        exact.test(c)
            || ((c < 128 || (flags & Pattern.UNICODE_CASE) != 0)
                && (exact.test(Character.toUpperCase(c)) || exact.test(fold(c, flags))));
  }

  /** Returns one character for all that differ only in case, if the flags ignore that. */
  static int fold(int c, int flags) {
    boolean ignores =
        (flags & Pattern.CASE_INSENSITIVE) != 0 && (c < 128 || (flags & Pattern.UNICODE_CASE) != 0);
    return ignores ? Character.toLowerCase(Character.toUpperCase(c)) : c;
  }

  static boolean endsLine(int c, int flags) {
    return c == '\n'
        || ((flags & Pattern.UNIX_LINES) == 0
            && (c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029));
  }

  /** Returns the set that a backslash and a small letter stand for. */
  static IntPredicate shorthand(int letter, int flags) {
    boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    return switch (letter) {
      case 'd' -> unicode ? Character::isDigit : ranges("09");
      case 's' -> unicode ? CharacterClasses::isSpace : ranges("\t\r  ");
      case 'w' -> unicode ? CharacterClasses::isWord : ranges("azAZ09__");
      case 'h' -> c -> c == '\t' || c == 0x180E || isIn("Zs", c);
      default -> c -> endsLine(c, 0) || c == 0x0B || c == '\f';
    };
  }

  /** Returns the set of {@code \p{name}}, or null if there is none. */
  static @Nullable IntPredicate property(String name, int flags) {
    int sign = name.indexOf('=');
    if (sign >= 0) {
      String value = name.substring(sign + 1);
      return switch (name.substring(0, sign).toLowerCase(Locale.ROOT)) {
        case "sc", "script" -> script(value);
        case "blk", "block" -> UnicodeBlocks.named(value);
        case "gc", "general_category" -> category(value, flags);
        default -> null;
      };
    }
    if (name.startsWith("In")) {
      return UnicodeBlocks.named(name.substring(2));
    }
    boolean prefixed = name.startsWith("Is");
    String bare = prefixed ? name.substring(2) : name;
    IntPredicate set = category(bare, flags);
    if (set == null && (prefixed || (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0)) {
      set = unicode(bare, flags);
    }
    if (set == null) {
      set = ascii(bare, flags);
    }
    if (set == null) {
      set = java(bare, flags);
    }
    return set == null && prefixed ? script(bare) : set;
  }

  private static @Nullable IntPredicate category(String name, int flags) {
    boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
    if (name.equals("LC") || (anyCase && name.length() == 2 && "Lu Ll Lt".contains(name))) {
      return c -> isIn("Lu", c) || isIn("Ll", c) || isIn("Lt", c);
    }
    for (int at = 0; at < CATEGORIES.length(); at += 2) {
      if (!name.isEmpty() && name.length() <= 2 && CATEGORIES.startsWith(name, at)) {
        return c -> isIn(name, c);
      }
    }
    return null;
  }

  private static @Nullable IntPredicate ascii(String name, int flags) {
    boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
    return switch (name) {
      case "Lower" -> ranges(anyCase ? "azAZ" : "az");
      case "Upper" -> ranges(anyCase ? "azAZ" : "AZ");
      case "ASCII" -> c -> c < 128;
      case "Alpha" -> ranges("azAZ");
      case "Digit" -> ranges("09");
      case "Alnum" -> ranges("azAZ09");
      case "Punct" -> ranges("!/:@[`{~");
      case "Graph" -> ranges("!~");
      case "Print" -> ranges(" ~");
      case "Blank" -> ranges("  \t\t");
      case "Cntrl" -> c -> c < ' ' || c == 127;
      case "XDigit" -> ranges("09afAF");
      case "Space" -> ranges("\t\r  ");
      default -> null;
    };
  }

  private static @Nullable IntPredicate unicode(String name, int flags) {
    return switch (name.toLowerCase(Locale.ROOT).replace("_", "")) {
      case "alpha", "alphabetic" -> Character::isAlphabetic;
      case "letter" -> Character::isLetter;
      case "digit" -> Character::isDigit;
      case "alnum" -> c -> Character.isAlphabetic(c) || Character.isDigit(c);
      case "lower", "lowercase" -> cased(Character::isLowerCase, flags);
      case "upper", "uppercase" -> cased(Character::isUpperCase, flags);
      case "titlecase" -> cased(Character::isTitleCase, flags);
      case "punct", "punctuation" -> c -> isIn("P", c);
      case "cntrl", "control" -> c -> isIn("Cc", c);
      case "space", "whitespace" -> CharacterClasses::isSpace;
      case "word" -> CharacterClasses::isWord;
      case "blank" -> c -> c == '\t' || isIn("Zs", c);
      case "graph" -> CharacterClasses::isGraphic;
      case "print" -> c -> isGraphic(c) || isIn("Zs", c);
      case "assigned" -> c -> !isIn("Cn", c);
      case "xdigit", "hexdigit" -> c -> Character.digit(c, 16) >= 0;
      case "joincontrol" -> c -> c == 0x200C || c == 0x200D;
      case "ideographic" -> BrowserText.property("Ideographic");
      case "noncharactercodepoint" -> BrowserText.property("Noncharacter_Code_Point");
      default -> name.startsWith("E") ? BrowserText.property(name) : null; // Emoji and its kin
    };
  }

  private static @Nullable IntPredicate java(String name, int flags) {
    return switch (name) {
      case "javaLowerCase" -> cased(Character::isLowerCase, flags);
      case "javaUpperCase" -> cased(Character::isUpperCase, flags);
      case "javaTitleCase" -> cased(Character::isTitleCase, flags);
      case "javaAlphabetic" -> Character::isAlphabetic;
      case "javaDigit" -> Character::isDigit;
      case "javaDefined" -> Character::isDefined;
      case "javaLetter" -> Character::isLetter;
      case "javaLetterOrDigit" -> Character::isLetterOrDigit;
      case "javaJavaIdentifierStart" -> Character::isJavaIdentifierStart;
      case "javaJavaIdentifierPart" -> Character::isJavaIdentifierPart;
      case "javaUnicodeIdentifierStart" -> Character::isUnicodeIdentifierStart;
      case "javaUnicodeIdentifierPart" -> Character::isUnicodeIdentifierPart;
      case "javaIdentifierIgnorable" -> Character::isIdentifierIgnorable;
      case "javaSpaceChar" -> Character::isSpaceChar;
      case "javaWhitespace" -> Character::isWhitespace;
      case "javaISOControl" -> Character::isISOControl;
      case "javaMirrored" -> BrowserText.property("Bidi_Mirrored");
      default -> null;
    };
  }

  /** Java takes a script's name in any case, and a browser only as in {@code Old_Italic}. */
  private static @Nullable IntPredicate script(String name) {
    StringBuilder proper = new StringBuilder("Script=");
    for (int i = 0; i < name.length(); i++) {
      boolean begins = i == 0 || name.charAt(i - 1) == '_';
      char letter = name.charAt(i);
      proper.append(begins ? Character.toUpperCase(letter) : Character.toLowerCase(letter));
    }
    return BrowserText.property(proper.toString());
  }

  private static IntPredicate cased(IntPredicate oneCase, int flags) {
    return (flags & Pattern.CASE_INSENSITIVE) == 0
        ? oneCase
        : c -> Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
  }

  /** Returns the set of a text that holds the first and last character of each range. */
  private static IntPredicate ranges(String ends) {
    return c -> {
      for (int i = 0; i < ends.length(); i += 2) {
        if (c >= ends.charAt(i) && c <= ends.charAt(i + 1)) {
          return true;
        }
      }
      return false;
    };
  }

  private static boolean isIn(String category, int c) {
    return CATEGORIES.startsWith(category, 2 * Character.getType(c));
  }

  private static boolean isSpace(int c) {
    return isIn("Z", c) || (c >= '\t' && c <= '\r') || c == 0x85;
  }

  private static boolean isGraphic(int c) {
    return !isIn("Z", c) && !isIn("Cc", c) && !isIn("Cs", c) && !isIn("Cn", c);
  }

  private static boolean isWord(int c) {
    return Character.isAlphabetic(c)
        || isIn("M", c)
        || isIn("Nd", c)
        || isIn("Pc", c)
        || c == 0x200C
        || c == 0x200D;
  }
}
