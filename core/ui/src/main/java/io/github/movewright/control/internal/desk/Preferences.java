package io.github.movewright.control.internal.desk;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.function.Consumer;

/** The switch for motion, which is remembered between runs. */
public final class Preferences {
  private static final String MOTION = "motion";

  private final Storage storage;
  private boolean motion = true;

  /** Reads the switch from a storage. */
  public Preferences(Storage storage, Consumer<? super Throwable> errors) {
    this.storage = storage;
    try {
      motion = !storage.read(MOTION).orElse("").strip().equals("off");
    } catch (IOException fault) {
      errors.accept(fault);
    }
  }

  /** Returns whether parts glide. */
  public boolean hasMotion() {
    return motion;
  }

  /** Turns motion off or on, and returns what there is to say about that. */
  public String toggleMotion() {
    motion = !motion;
    try {
      storage.write(MOTION, motion ? "on\n" : "off\n");
      return "";
    } catch (IOException fault) {
      return "That will not be remembered: " + ErrorText.of(fault);
    }
  }
}
