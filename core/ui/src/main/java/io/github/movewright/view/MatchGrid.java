package io.github.movewright.view;

import io.github.movewright.match.Match;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.replay.Subscription;
import io.github.movewright.view.internal.TileGrid;
import java.time.Duration;
import java.util.List;
import java.util.function.LongFunction;

/**
 * One panel of a match as a {@link GridProvider}, whose elements are {@link Tile}s. After each
 * move, tick, undo, seek or restart it reports rectangles that cover exactly the changed cells.
 *
 * <pre>{@code
 * MatchGrid grid = MatchGrid.of(match, presentation, 0);
 * grid.addGridListener((source, x, y, w, h) -> repaint(x, y, w, h));
 * }</pre>
 *
 * <p>Listeners are called as the match's own are, and may add and remove listeners meanwhile. What
 * one throws goes to {@link Match#onError}, after the others have been called.
 */
public final class MatchGrid implements GridProvider, AutoCloseable {
  private final TileGrid grid = new TileGrid();
  private final Subscription subscription;

  private <S, M> MatchGrid(Match<S, M> match, Presentation<S, M> presentation, int panel) {
    MatchTrack<S, M, Scene<S>> track = presentation.track(match.history());
    track.seek(match.position(), match.time());
    LongFunction<Scene<S>> sceneAt =
        ticks -> track.value().withTime(Duration.ofMillis(ticks * 1000 / match.ticksPerSecond()));
    List<Panel> first = presentation.screen(sceneAt.apply(match.time())).panels();
    if (panel < 0 || panel >= first.size()) {
      throw new IllegalArgumentException(
          "the panels are numbered from 0 to " + (first.size() - 1) + ", but got " + panel);
    }
    grid.show(first.get(panel).tiles(), this);
    subscription =
        match.listen(
            update -> {
              track.follow(update);
              Scene<S> scene = sceneAt.apply(update.time()).withReplay(update.isPlayback());
              List<Panel> panels = presentation.screen(scene).panels();
              grid.show(panel < panels.size() ? panels.get(panel).tiles() : TileGrid.BLANK, this);
            });
  }

  /** Starts to follow a panel, counted from 0, of a match that no other thread is changing yet. */
  public static <S, M> MatchGrid of(Match<S, M> match, Presentation<S, M> presentation, int panel) {
    return new MatchGrid(match, presentation, panel);
  }

  @Override
  public int getGridWidth() {
    return grid.getGridWidth();
  }

  @Override
  public int getGridHeight() {
    return grid.getGridHeight();
  }

  @Override
  public Tile getGridElement(int x, int y) {
    return grid.getGridElement(x, y);
  }

  @Override
  public void addGridListener(GridListener listener) {
    grid.addGridListener(listener);
  }

  @Override
  public void removeGridListener(GridListener listener) {
    grid.removeGridListener(listener);
  }

  /** Stops following the match. */
  @Override
  public void close() {
    subscription.close();
  }
}
