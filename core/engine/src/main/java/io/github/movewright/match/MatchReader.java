package io.github.movewright.match;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.internal.file.GameSource;
import io.github.movewright.match.internal.file.ReplayFormat;
import io.github.movewright.match.internal.file.ReplayLoader;
import io.github.movewright.search.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Loads saved matches, playing every move and tick through the rules. Immutable.
 *
 * <pre>{@code
 * Match<Heaps, Take> match = MatchReader.of("nim", Nim::from).read(Path.of("game.replay"));
 * }</pre>
 *
 * <p>A loaded match stands where it was saved, on no clock. Whatever is wrong with a file's content
 * comes out as a {@link FileFormatException} with the line and the cause.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class MatchReader<S, M> {
  private static final Limits USUAL_LIMITS = Limits.time(Duration.ofSeconds(20));

  private final GameSource<S, M> games;
  private final Limits limits;
  private final @Nullable Consumer<? super FileFormatException> onFault;

  private MatchReader(
      GameSource<S, M> games,
      Limits limits,
      @Nullable Consumer<? super FileFormatException> onFault) {
    this.games = games;
    this.limits = limits;
    this.onFault = onFault;
  }

  /**
   * Returns a reader of the files of one game. Those of a {@link NotatedGame} must have its id,
   * rules version and settings.
   */
  public static <S, M> MatchReader<S, M> of(Game<S, M> game) {
    Objects.requireNonNull(game, "game");
    return new MatchReader<>(GameSource.only(game), USUAL_LIMITS, null);
  }

  /** Returns a reader of the files with one id, which makes each game from its file's settings. */
  public static <S, M> MatchReader<S, M> of(
      String id, Function<Settings, ? extends NotatedGame<S, M>> create) {
    GameSource<S, M> games = among(List.of(GameFactory.of(id, create)));
    return new MatchReader<>(games, USUAL_LIMITS, null);
  }

  /** Returns a reader of the files of any game that one of these factories makes. */
  public static MatchReader<?, ?> of(List<? extends GameFactory> factories) {
    return new MatchReader<>(among(factories), USUAL_LIMITS, null);
  }

  /**
   * Returns a reader that makes each game, with a notation or none, from its file's header. What
   * the function says in an {@link IllegalArgumentException} becomes the file's fault.
   */
  public static <S, M> MatchReader<S, M> choosing(
      Function<MatchHeader, ? extends Game<S, M>> create) {
    Objects.requireNonNull(create, "create");
    return new MatchReader<>(GameSource.choosing(create), USUAL_LIMITS, null);
  }

  /**
   * Returns a reader with other limits than the usual 20 seconds. Each move, and each tick of a
   * real-time game, counts as a state. A limit on memory bounds the moves and the states kept for
   * seeking. The limit on time also stops any search that the factory runs to make the game; that
   * on states does not. Reaching a limit, or an interrupt, is a fault of the line being played,
   * with a {@link io.github.movewright.search.SearchStoppedException} as its cause: the file itself
   * may be sound.
   */
  public MatchReader<S, M> within(Limits limits) {
    return new MatchReader<>(games, Objects.requireNonNull(limits, "limits"), onFault);
  }

  /**
   * Returns a reader that hands a fault to a receiver, and returns the match up to the last good
   * line. If only the check of how play went fails, that is the whole match. A last move without a
   * line ending may have been cut, and is dropped. A fault in the header is still thrown, since
   * part of the settings would make another game.
   */
  public MatchReader<S, M> recovering(Consumer<? super FileFormatException> onFault) {
    return new MatchReader<>(games, limits, Objects.requireNonNull(onFault, "onFault"));
  }

  /**
   * Loads a file that {@link Match#save} wrote.
   *
   * @throws FileFormatException if its content is at fault
   * @throws IOException if it cannot be read
   */
  public Match<S, M> read(Path file) throws IOException {
    try (InputStream bytes = LineReader.open(file)) {
      LineReader lines = LineReader.of(bytes, ReplayFormat.LONGEST_LINE);
      return begin(lines, "").proceedUntil(() -> false).orElseThrow();
    }
  }

  /** Loads a text that {@link Match#toText} returned. */
  public Match<S, M> parse(String text) throws FileFormatException {
    return begin(text).proceedInText(() -> false).orElseThrow();
  }

  /**
   * Makes the game of a text, and leaves the moves to be played in slices. A limit on time runs on
   * between them.
   */
  public MatchLoading<S, M> begin(String text) throws FileFormatException {
    try {
      return begin(LineReader.of(text, ReplayFormat.LONGEST_LINE), text);
    } catch (FileFormatException fault) {
      throw fault;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private MatchLoading<S, M> begin(LineReader source, String text) throws IOException {
    return new MatchLoading<>(ReplayLoader.open(source, games, limits.start()), onFault, text);
  }

  private static <S, M> GameSource<S, M> among(List<? extends GameFactory> factories) {
    Map<String, BiFunction<Integer, Settings, NotatedGame<?, ?>>> byId = new TreeMap<>();
    for (GameFactory factory : factories) {
      if (byId.put(factory.id(), factory::createForRules) != null) {
        throw new IllegalArgumentException("two factories have the id " + factory.id());
      }
    }
    return GameSource.among(byId);
  }
}
