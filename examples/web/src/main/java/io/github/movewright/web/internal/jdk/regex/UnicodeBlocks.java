package io.github.movewright.web.internal.jdk.regex;

import io.github.movewright.web.internal.jdk.Precomputed;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Unicode's blocks, as in {@code \p{InGreek}}, which neither TeaVM nor a browser knows. */
public final class UnicodeBlocks {
  /** Every block begins at a multiple of this. */
  private static final int ALIGNMENT = 16;

  private UnicodeBlocks() {}

  /** Returns each block's start and name, as in {@code 0;BASICLATIN;128;...}. */
  @Precomputed
  public static String table() {
    StringBuilder table = new StringBuilder();
    Character.UnicodeBlock last = null;
    for (int start = 0; start <= Character.MAX_CODE_POINT; start += ALIGNMENT) {
      Character.UnicodeBlock block = Character.UnicodeBlock.of(start);
      if (!Objects.equals(block, last)) {
        table.append(start).append(';').append(block == null ? "" : plain(block.toString()));
        table.append(';');
        last = block;
      }
    }
    return table.append(Character.MAX_CODE_POINT + 1).append(';').toString();
  }

  static @Nullable IntPredicate named(String name) {
    String table = table();
    String entry = ";" + plain(name).replace("GREEKANDCOPTIC", "GREEK") + ";";
    int at = table.indexOf(entry);
    if (at < 0 || name.isEmpty()) {
      return null;
    }
    int after = at + entry.length();
    int start = Integer.parseInt(table.substring(table.lastIndexOf(';', at - 1) + 1, at));
    int end = Integer.parseInt(table.substring(after, table.indexOf(';', after)));
    return c -> c >= start && c < end;
  }

  private static String plain(String name) {
    return name.toUpperCase(Locale.ROOT).replace("_", "").replace(" ", "").replace("-", "");
  }
}
