package io.github.movewright.web.internal.jdk;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** Methods of classes that TeaVM has otherwise. */
public final class JdkMethods {
  private JdkMethods() {}

  /** TeaVM's own spreads bit 31 of each word over the bits above it. */
  @Supplies(BitSet.class)
  public static long[] toLongArray(BitSet bits) {
    long[] words = new long[(bits.length() + 63) / 64];
    for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
      words[bit / 64] |= 1L << bit;
    }
    return words;
  }

  /** TeaVM's own divides by zero when an empty copy is asked for a key. */
  @Supplies(value = Map.class, isStatic = true)
  public static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
    Map<K, V> copy = new LinkedHashMap<>();
    map.forEach((key, value) -> copy.put(requireNonNull(key), requireNonNull(value)));
    return Collections.unmodifiableMap(copy);
  }

  /** Returns a view that cannot be changed. */
  @Supplies(value = Collections.class, isStatic = true)
  public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
    return new UnmodifiableSortedMap<>(map);
  }

  /** Splits at line endings of any kind; one at the very end starts no line. */
  @Supplies(String.class)
  public static Stream<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      lines.add(text.substring(start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines.stream();
  }

  /** Returns the whole seconds. */
  @Supplies(Duration.class)
  @SuppressWarnings("JavaDurationGetSecondsToToSeconds")
  public static long toSeconds(Duration duration) {
    return duration.getSeconds();
  }

  /** Returns the text of a code point. */
  @Supplies(value = Character.class, isStatic = true)
  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  /** Splits a text, leaving out empty parts at its end. */
  @Supplies(Pattern.class)
  public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
    return Arrays.stream(pattern.split(text, 0));
  }

  /** Returns the matches that are left. */
  @Supplies(Matcher.class)
  public static Stream<MatchResult> results(Matcher matcher) {
    List<MatchResult> results = new ArrayList<>();
    while (matcher.find()) {
      results.add(matcher.toMatchResult());
    }
    return results.stream();
  }

  // Here, since TeaVM takes no script from a class that stands in for another.
  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  static native String normalize(String text, String form);
}
