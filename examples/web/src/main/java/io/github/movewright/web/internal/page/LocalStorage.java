package io.github.movewright.web.internal.page;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/**
 * The browser's local storage, which may be full or forbidden. All pages of a host share it, so
 * each key holds the page's path.
 */
final class LocalStorage implements Storage {
  private static final String PREFIX = "movewright:";
  private static final String FORBIDDEN = "this browser lets the page keep nothing";

  private final String path = Window.current().getLocation().getPathName();

  /** A folder and its {@code index.html} are one page. */
  private final String ownPrefix = PREFIX + path.replaceFirst("/index\\.html$", "/") + ":";

  @Override
  public Optional<String> read(String name) throws IOException {
    try {
      String text = get(keyOf(name));
      // The first release kept these under one key for all of a host's pages.
      boolean wasShared = name.endsWith(".progress") || name.equals("motion");
      return Optional.ofNullable(text == null && wasShared ? get(PREFIX + name) : text);
    } catch (RuntimeException forbidden) {
      throw new IOException(FORBIDDEN, forbidden);
    }
  }

  @Override
  public void write(String name, String text) throws IOException {
    String fault = set(keyOf(name), text);
    if (fault.equals("QuotaExceededError")) {
      throw new FullException("this browser's storage is full");
    }
    if (!fault.isEmpty()) {
      throw new IOException(FORBIDDEN);
    }
  }

  @Override
  public Optional<Set<String>> names() throws IOException {
    try {
      return Optional.of(new HashSet<>(namesAfter(ownPrefix).lines().toList()));
    } catch (RuntimeException forbidden) {
      throw new IOException(FORBIDDEN, forbidden);
    }
  }

  @Override
  public void delete(String name) throws IOException {
    try {
      Window.current().getLocalStorage().removeItem(keyOf(name));
    } catch (RuntimeException forbidden) {
      throw new IOException(FORBIDDEN, forbidden);
    }
  }

  // "play" is the one game that the first release kept, which the controller takes over.
  private String keyOf(String name) {
    return name.equals("play")
        ? PREFIX + "play-" + Integer.toHexString(path.hashCode())
        : ownPrefix + name;
  }

  private static @Nullable String get(String key) {
    return Window.current().getLocalStorage().getItem(key);
  }

  @JSBody(
      params = "prefix",
      script =
          "return Object.keys(localStorage).filter(function(key) { return key.startsWith(prefix); })"
              + ".map(function(key) { return key.slice(prefix.length); }).join('\\n');")
  private static native String namesAfter(String prefix);

  /** Returns the name of the browser's exception, or nothing. */
  @JSBody(
      params = {"key", "text"},
      script = "try { localStorage.setItem(key, text); return ''; } catch (e) { return e.name; }")
  private static native String set(String key, String text);
}
