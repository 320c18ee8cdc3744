package io.github.movewright.web.internal.jdk;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * What the browser knows about text and numbers. It stands apart, since TeaVM takes no script from
 * a class that stands in for another.
 */
public final class BrowserText {
  private BrowserText() {}

  /** Returns the code points that have a Unicode property, or null if the browser knows none. */
  public static @Nullable IntPredicate property(String name) {
    JSObject pattern = patternOf(name);
    return pattern == null ? null : codePoint -> matches(pattern, codePoint);
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  static native String normalize(String text, String form);

  @JSBody(
      params = {"text", "upper"},
      script = "return upper ? text.toUpperCase() : text.toLowerCase();")
  static native String inCase(String text, boolean upper);

  /** Writes a number with so many digits, or for 0 with the fewest that tell it from all others. */
  @JSBody(
      params = {"number", "digits"},
      script = "return digits ? number.toPrecision(digits) : number.toExponential();")
  static native String write(double number, int digits);

  @JSBody(params = "text", script = "return Number(text);")
  static native double read(String text);

  @JSBody(
      params = "name",
      script = "try { return new RegExp(`\\\\p{${name}}`, 'u'); } catch { return null; }")
  private static native @Nullable JSObject patternOf(String name);

  @JSBody(
      params = {"pattern", "codePoint"},
      script = "return pattern.test(String.fromCodePoint(codePoint));")
  private static native boolean matches(JSObject pattern, int codePoint);
}
