package io.github.movewright.player.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.logging.ErrorManager;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sends the library's warnings to a file while a game is shown, as they would otherwise be lost or
 * scribble on the screen. The file is made by the first message.
 */
public final class ErrorLog extends Handler implements AutoCloseable {
  private final List<Logger> loggers =
      Stream.of("io.github.movewright", "org.jline").map(Logger::getLogger).toList();
  private @Nullable Path file;

  private ErrorLog() {}

  /** Starts to catch messages. */
  public static ErrorLog start() {
    ErrorLog log = new ErrorLog();
    for (Logger logger : log.loggers) {
      logger.addHandler(log);
      logger.setUseParentHandlers(false);
    }
    return log;
  }

  @Override
  public synchronized void publish(LogRecord record) {
    if (record.getLevel().intValue() < Level.WARNING.intValue()) {
      return;
    }
    try {
      if (file == null) {
        file = Files.createTempFile("movewright-", ".log");
      }
      byte[] text = new SimpleFormatter().format(record).getBytes(StandardCharsets.UTF_8);
      Files.write(file, text, StandardOpenOption.APPEND);
    } catch (IOException fault) {
      reportError("cannot write the log", fault, ErrorManager.WRITE_FAILURE);
    }
  }

  @Override
  public void flush() {}

  /** Stops catching messages, and says on standard error where they are, if there were any. */
  @Override
  public synchronized void close() {
    for (Logger logger : loggers) {
      logger.removeHandler(this);
      logger.setUseParentHandlers(
          Arrays.stream(logger.getHandlers()).noneMatch(ErrorLog.class::isInstance));
    }
    if (file != null) {
      System.err.println("Errors were logged to " + file);
      file = null;
    }
  }
}
