package io.github.movewright.web;

import io.github.movewright.control.Playable;
import io.github.movewright.view.Presentation;
import io.github.movewright.web.internal.page.GamePage;
import io.github.movewright.web.internal.page.WorkerThinker;
import java.util.List;
import org.teavm.interop.PlatformMarker;

/**
 * Plays games in a web page. Call it from a {@code main} that {@link PageBuilder} compiles:
 *
 * <pre>{@code
 * WebPlayer.show(Presentation.of(new Jugs()));
 * }</pre>
 *
 * <p>That {@code main} runs once in the page, and again in the worker that thinks. It must offer
 * the same games each time, so take all chance from a {@linkplain Playable#withSeed seed}. If a
 * game comes out differently in the worker, the page itself thinks, and stands still meanwhile.
 *
 * <p>The page waits for {@code main}, so slow work belongs in the function that makes a {@link
 * Playable}'s game. If that has options or a seed, and the game's settings hold what was generated,
 * only the worker does the work, except for a game on the first screen.
 *
 * <p>A screen reader hears the status after each move, each message and what is under the cursor,
 * and finds the whole board as text.
 */
public final class WebPlayer {
  private WebPlayer() {}

  /**
   * Shows one game, and returns at once.
   *
   * @throws IllegalStateException outside a page
   */
  public static void show(Presentation<?, ?> game) {
    show(Playable.of(game));
  }

  /**
   * Shows a game with its options or a pack of levels, or a gallery of several, and returns at
   * once.
   *
   * @throws IllegalArgumentException if there is none, or two have one id
   * @throws IllegalStateException outside a page
   */
  public static void show(Playable... games) {
    show("Games", games);
  }

  /** Shows a gallery under a name, as {@link #show(Playable...)} does. */
  public static void show(String name, Playable... games) {
    if (!isCompiledForPage()) {
      throw new IllegalStateException(
          "WebPlayer runs only in a browser: make a page of this program with PageBuilder");
    }
    if (WorkerThinker.isWorker()) {
      WorkerThinker.serve(List.of(games));
    } else {
      GamePage.open(name, List.of(games));
    }
  }

  // TeaVM makes this true.
  @PlatformMarker
  private static boolean isCompiledForPage() {
    return false;
  }
}
