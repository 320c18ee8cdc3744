package io.github.movewright.match.internal.file;

import io.github.movewright.game.Game;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import java.util.ArrayList;
import java.util.List;

/**
 * The texts of a match's moves, in a game with no notation. Each needs the state that its move was
 * played in, so they are kept: a match that is saved after every move is not played again each
 * time.
 */
public final class MoveTextCache<S, M> {
  private final PlainNotation<S, M> notation;
  private final List<String> texts = new ArrayList<>();
  private ReplayList<M> written = ReplayList.empty();

  /** Begins with no texts. */
  public MoveTextCache(Game<S, M> game) {
    notation = new PlainNotation<>(game);
  }

  synchronized List<String> textsOf(Timeline<S, M> timeline) {
    ReplayList<M> moves = timeline.moves();
    int known = 0;
    while (known < Math.min(texts.size(), moves.size())
        && written.get(known).equals(moves.get(known))) {
      known++;
    }
    texts.subList(known, texts.size()).clear();
    written = moves;
    Timeline<S, M> before = timeline;
    for (int position = known; position < moves.size(); position++) {
      before = before.seek(position, before.lastTimeAt(position));
      texts.add(notation.format(before.state(), moves.get(position).value()));
    }
    return List.copyOf(texts);
  }
}
