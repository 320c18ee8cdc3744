package io.github.movewright.web.internal.jdk;

/** Stands in for {@code Normalizer}, by the browser's own. */
public final class WebNormalizer {
  /** Unicode's normal forms. */
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private WebNormalizer() {}

  /** Returns a text in a normal form. */
  public static String normalize(CharSequence text, Form form) {
    return BrowserText.normalize(text.toString(), form.name());
  }
}
