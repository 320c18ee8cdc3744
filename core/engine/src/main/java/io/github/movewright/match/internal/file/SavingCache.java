package io.github.movewright.match.internal.file;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Moment;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the last save asked of the rules, so that saving after every move asks only what is new. */
public final class SavingCache<S, M> {
  private final MatchRules<S, M> rules;
  private final List<String> texts = new ArrayList<>();
  private ReplayList<M> written = ReplayList.empty();
  private @Nullable Moment<S> beforeLastText;
  private @Nullable String start;
  private IdentityHashMap<S, String> factsOfSamples = new IdentityHashMap<>();

  /** Begins with nothing. */
  public SavingCache(MatchRules<S, M> rules) {
    this.rules = rules;
  }

  /** Returns the texts of the moves of a game with no notation. Each needs its move's state. */
  synchronized List<String> plainTexts(Timeline<S, M> timeline) {
    ReplayList<M> moves = timeline.moves();
    int known = 0;
    while (known < Math.min(texts.size(), moves.size())
        && written.get(known).equals(moves.get(known))) {
      known++;
    }
    Moment<S> last = known == texts.size() ? beforeLastText : null;
    Timeline<S, M> before =
        last == null ? timeline : timeline.at(last.position(), last.time(), last.state());
    texts.subList(known, texts.size()).clear();
    written = moves;
    beforeLastText = last;
    PlainNotation<S, M> notation = new PlainNotation<>(rules.game);
    for (int position = known; position < moves.size(); position++) {
      before = before.seek(position, before.lastTimeAt(position));
      texts.add(notation.format(before.state(), moves.get(position).value()));
      beforeLastText = before.now();
    }
    return List.copyOf(texts);
  }

  synchronized PlayCheck check(Timeline<S, M> timeline) {
    IdentityHashMap<S, String> facts = new IdentityHashMap<>();
    List<S> samples = timeline.samples();
    StringBuilder all = new StringBuilder();
    for (S state : samples) {
      String known = factsOfSamples.get(state);
      facts.put(state, known == null ? PlayCheck.facts(rules, state) : known);
      all.append(facts.get(state));
    }
    factsOfSamples = facts;
    // A notation promises that files outlast any change to the states, so only its dice are noted.
    boolean isNotated = rules.game instanceof NotatedGame;
    if (start == null) {
      S first = samples.get(0);
      start = isNotated ? StateDigest.ofChances(first) : StateDigest.ofStart(rules.game, first);
    }
    S last = samples.get(samples.size() - 1);
    return new PlayCheck(
        Digest.of(all),
        start,
        isNotated ? "" : StateDigest.ofLater(last),
        PlayCheck.words(rules.guarded.status(last)));
  }
}
