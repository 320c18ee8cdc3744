package io.github.movewright.control.internal.desk;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.Platform;
import io.github.movewright.control.internal.play.Stage;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.Opening;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.think.GameQuestion;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import io.github.movewright.match.MatchReader;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.view.Scene;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gets one match ready for the screen without holding up the front end. A game is made in the
 * background. A saved one is played again in slices, since a worker could not hand it over.
 */
public final class Loader {
  /** Does some of the work, and returns what remains. */
  private interface Work {
    Optional<Work> proceed() throws FileFormatException;
  }

  private final GameFinder games;
  private final Consumer<? super Throwable> errors;
  private final Duration slice;
  private final LongSupplier seeds;
  private final Thinking.Asker<Play<?, ?>> background;
  // The first game is made by the caller, since a worker would run the whole program again first.
  private Thinking.Asker<Play<?, ?>> maker = Thinking.here().asker();
  private @Nullable Work work;
  private @Nullable Consumer<String> onFault;
  private String activity = "";
  private OptionalDouble progress = OptionalDouble.empty();

  Loader(GameFinder games, Platform platform) {
    this.games = games;
    errors = platform.errors();
    slice = platform.slice();
    seeds = platform.seeds();
    background = platform.thinking().asker();
  }

  /** Leaves all further games to the background. */
  void makeInBackground() {
    maker = background;
  }

  /** Returns whether a match is on its way. */
  public boolean isBusy() {
    return work != null;
  }

  /** Returns what is going on, in words. */
  String activity() {
    return progress.isEmpty()
        ? activity
        : activity + " " + (int) (100 * progress.getAsDouble()) + "%";
  }

  /** Returns how far a saved match has been loaded, while one is. */
  public OptionalDouble progress() {
    return isBusy() ? progress : OptionalDouble.empty();
  }

  void make(Playable game, Settings settings, Consumer<Stage<?, ?>> then) {
    begin("Making the game...", making(then));
    maker.ask(new GameQuestion(game, settings, seeds.getAsLong(), games));
  }

  /**
   * Loads a saved form.
   *
   * @param open the game in play, if there is one
   * @param reader changes a reader that has no limits
   * @param otherwise takes the cause if the text cannot be opened or shown
   */
  public void read(
      String text,
      Optional<Play<?, ?>> open,
      UnaryOperator<MatchReader<?, ?>> reader,
      Consumer<Stage<?, ?>> then,
      Consumer<String> otherwise) {
    begin(
        "Opening the game...",
        () -> reading(Opening.of(games, text, open, reader), then).proceed());
    onFault = otherwise;
  }

  /** Gets ready a match that is at hand. */
  public void stage(Play<?, ?> play, Consumer<Stage<?, ?>> then) {
    begin("Opening the game...", staging(new Stage<>(play), then));
  }

  /** Works for a slice of time, and hands over the match if it is ready. That may begin another. */
  public void proceed() {
    while (work != null) {
      Work now = work;
      work = null;
      try {
        Optional<Work> rest = now.proceed();
        if (rest.isPresent()) {
          work = rest.get();
          return;
        }
      } catch (FileFormatException fault) {
        Objects.requireNonNull(onFault).accept(ErrorText.of(fault));
      } catch (RuntimeException fault) {
        if (onFault == null) {
          throw fault;
        }
        // What a game's code throws may name every secret.
        errors.accept(fault);
        onFault.accept(Secrets.THREW);
      }
    }
  }

  void cancel() {
    maker.cancel();
    work = null;
  }

  private void begin(String words, Work first) {
    cancel();
    activity = words;
    onFault = null;
    progress = OptionalDouble.empty();
    work = first;
  }

  private Work making(Consumer<Stage<?, ?>> then) {
    return () -> {
      Optional<Play<?, ?>> made = maker.answer();
      return made.isPresent()
          ? staging(new Stage<>(made.get()), then).proceed()
          : Optional.of(making(then));
    };
  }

  private <S, M> Work reading(Opening<S, M> opening, Consumer<Stage<?, ?>> then) {
    MatchTrack<S, M, Scene<S>> track = opening.track();
    return new Work() {
      @Override
      public Optional<Work> proceed() throws FileFormatException {
        Optional<Play<S, M>> read = opening.proceed(slice);
        progress = OptionalDouble.of(opening.fraction());
        read.ifPresent(play -> then.accept(Stage.caughtUp(play, track).shownOnce()));
        return read.isPresent() ? Optional.empty() : Optional.of(this);
      }
    };
  }

  private Work staging(Stage<?, ?> stage, Consumer<Stage<?, ?>> then) {
    return () -> {
      if (stage.catchUp(slice)) {
        then.accept(stage);
        return Optional.empty();
      }
      progress = OptionalDouble.of(stage.fraction());
      return Optional.of(staging(stage, then));
    };
  }
}
