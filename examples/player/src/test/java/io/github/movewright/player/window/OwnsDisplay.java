package io.github.movewright.player.window;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives a test class the display's one pointer and keyboard, while the other JVM of tests waits.
 */
final class OwnsDisplay implements BeforeAllCallback, AfterAllCallback {
  private FileChannel lock;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    lock = FileChannel.open(Path.of("target", "display.lock"), CREATE, WRITE);
    lock.lock();
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    lock.close();
  }
}
