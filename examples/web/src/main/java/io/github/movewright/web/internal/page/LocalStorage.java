package io.github.movewright.web.internal.page;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.Optional;
import org.teavm.jso.browser.Window;

/** The browser's local storage, which may be full or forbidden. */
final class LocalStorage implements Storage {
  private static final String PREFIX = "movewright:";

  @Override
  public Optional<String> read(String name) throws IOException {
    try {
      return Optional.ofNullable(Window.current().getLocalStorage().getItem(PREFIX + name));
    } catch (RuntimeException forbidden) {
      throw new IOException("this browser lets the page keep nothing", forbidden);
    }
  }

  @Override
  public void write(String name, String text) throws IOException {
    try {
      Window.current().getLocalStorage().setItem(PREFIX + name, text);
    } catch (RuntimeException refused) {
      throw new IOException("this browser's storage is full or turned off", refused);
    }
  }
}
