package io.github.movewright.match;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.internal.file.ReplayLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A match that is loaded a slice at a time, so that a program with one thread can show progress in
 * between. To cancel, stop calling it. For one thread at a time; see {@link MatchReader#begin}.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class MatchLoading<S, M> {
  private final ReplayLoader<S, M> loader;
  private final @Nullable Consumer<? super FileFormatException> onFault;
  private final String text;
  private @Nullable Match<S, M> loaded;
  private @Nullable FileFormatException refusal;

  MatchLoading(
      ReplayLoader<S, M> loader,
      @Nullable Consumer<? super FileFormatException> onFault,
      String text) {
    this.loader = loader;
    this.onFault = onFault;
    this.text = text;
  }

  /**
   * Plays on for about so long, and returns the match once it is whole.
   *
   * @throws FileFormatException as {@link MatchReader#parse} does
   */
  public Optional<Match<S, M>> proceed(Duration slice) throws FileFormatException {
    long began = System.nanoTime();
    long nanos = slice.toNanos();
    return proceedInText(() -> System.nanoTime() - began >= nanos);
  }

  /**
   * Has one listener told of each move and tick that is loaded from now on, undone ones too. So a
   * {@link MatchTrack} can follow, and need not play them all again.
   */
  public void onStep(Consumer<? super Update<S, M>> listener) {
    loader.setListener(
        (after, move, events) -> {
          Update.Cause cause = move == null ? Update.Cause.TICK : Update.Cause.MOVE;
          listener.accept(new Update<>(cause, after, move, events, false));
        });
  }

  /** Returns how much is loaded, from 0 to 1. */
  public double fraction() {
    return loaded == null ? loader.fractionOf(text) : 1;
  }

  /** Plays on in a text, which unlike a file cannot fail to be read. */
  Optional<Match<S, M>> proceedInText(BooleanSupplier isTimeToPause) throws FileFormatException {
    try {
      return proceedUntil(isTimeToPause);
    } catch (FileFormatException fault) {
      throw fault;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  Optional<Match<S, M>> proceedUntil(BooleanSupplier isTimeToPause) throws IOException {
    if (refusal != null) {
      throw refusal;
    }
    if (loaded == null && readOn(isTimeToPause)) {
      loaded = new Match<>(loader.rules(), loader.good());
    }
    return Optional.ofNullable(loaded);
  }

  private boolean readOn(BooleanSupplier isTimeToPause) throws IOException {
    try {
      return loader.readOn(isTimeToPause);
    } catch (FileFormatException fault) {
      if (onFault == null) {
        refusal = fault;
        throw fault;
      }
      onFault.accept(fault);
      return true;
    }
  }
}
