package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.match.MoveTexts;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.TextHash;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Digests that tell games apart without their settings. None rests on a hash table's order. */
public final class GameDigests {
  private static final int MOST_MOVES = 500;

  private GameDigests() {}

  /** Returns the screen on which a game starts, with nothing hidden. */
  public static <S, M> Screen startScreen(Play<S, M> play) {
    Presentation<S, M> looks = play.presentation();
    return looks.screen(looks.scene(looks.game().start()).withReplay(true));
  }

  /** Returns a digest of the first state, and of what its screen shows in whatever order. */
  public static <S, M> String ofStart(Play<S, M> play) {
    Screen screen = startScreen(play);
    List<?> shown =
        List.of(screen.panels(), screen.status(), screen.log(), screen.notice(), screen.scores());
    return TextHash.ofLetters(shown.toString())
        + MoveTexts.of(play.match().game()).digestOfStart(Plays.rules(play).start());
  }

  /** Returns a digest of how the first moves play. */
  public static String ofFirstMoves(Play<?, ?> play) {
    StringBuilder text = new StringBuilder();
    try {
      explore(play, text);
    } catch (RuleException later) {
      // A faulty rule must not keep a level from opening. It is reported when play gets there.
      text.append('!');
    }
    return TextHash.of(text.toString());
  }

  private static <S, M> String textOf(Play<S, M> play, M move) {
    return Plays.notation(play)
        .map(notated -> notated.format(move))
        .orElseGet(() -> TextHash.ofLoose(move));
  }

  /** Writes down the moves of the first states, breadth first, each in the order of its texts. */
  private static <S, M> void explore(Play<S, M> play, StringBuilder text) {
    GuardedGame<S, M> rules = Plays.rules(play);
    Set<S> seen = new HashSet<>(List.of(rules.start()));
    Deque<S> waiting = new ArrayDeque<>(seen);
    Map<M, String> texts = new HashMap<>();
    for (int left = MOST_MOVES; left > 0 && !waiting.isEmpty(); ) {
      S state = waiting.remove();
      Map<String, List<M>> moves = new TreeMap<>();
      for (M move : rules.moves(state)) {
        String name = texts.computeIfAbsent(move, fresh -> textOf(play, fresh));
        moves.computeIfAbsent(name, any -> new ArrayList<>()).add(move);
      }
      text.append(rules.status(state).isWinFor(1)).append(moves.keySet());
      left -= Math.max(moves.size(), 1);
      for (List<M> alike : moves.values()) {
        // Moves that share a text are not followed, as their order may differ between runs.
        if (left > 0
            && alike.size() == 1
            && rules.play(state, alike.get(0)) instanceof Step.Accepted<S> step
            && seen.add(step.state())) {
          waiting.add(step.state());
        }
      }
    }
  }
}
