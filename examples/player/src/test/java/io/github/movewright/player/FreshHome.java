package io.github.movewright.player;

import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives every test of this module an empty folder under {@code target} in which the player keeps
 * play, so that none touches the real one. JUnit finds it as a service.
 */
public final class FreshHome implements BeforeAllCallback, BeforeEachCallback {
  private static final String PROPERTY = "movewright.home";

  /** Returns this test's folder, which may not exist yet. */
  public static Path folder() {
    return Path.of(System.getProperty(PROPERTY));
  }

  /** Returns the option that gives another Java this test's folder. */
  public static String javaOption() {
    return "-D" + PROPERTY + "=" + folder();
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    beforeEach(context);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    Path fresh = Path.of("target", "homes", UUID.randomUUID().toString());
    System.setProperty(PROPERTY, fresh.toAbsolutePath().toString());
  }
}
