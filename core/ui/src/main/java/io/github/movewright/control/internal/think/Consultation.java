package io.github.movewright.control.internal.think;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.game.Chance;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.Measure;
import io.github.movewright.game.RuleException;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.search.Answer;
import io.github.movewright.search.ForesightException;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.internal.TextHash;
import io.github.movewright.view.internal.advice.DefaultAdviser;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out hints, solutions and verdicts for a match as it once stood, on any thread. */
final class Consultation<S, M> {
  private static final int MOST_HINTS = 10_000;
  private static final Limits TO_COUNT =
      Limits.states(500_000).and(Limits.time(Duration.ofSeconds(3)));

  final S state;
  private final Play<S, M> play;
  private final GuardedGame<S, M> rules;
  private final ReplayList<M> played;
  private final long seed;
  private Optional<Adviser<S, M>> adviser;

  Consultation(Play<S, M> play) {
    this.play = play;
    state = play.match().state();
    rules = Plays.rules(play);
    played = play.match().history().first(play.match().position());
    adviser = play.presentation().adviser();
    // The hash keeps the computer's dice apart from the game's, which come from the same seed.
    boolean isSeeded = play.settings().has(Presets.SEED);
    String luck = isSeeded ? play.settings().text(Presets.SEED) : Tags.LUCK.of(play.match());
    seed = Chance.seeded(TextHash.fnv(luck + " at " + played.size())).dice().bits();
  }

  void useThreads(AdviserThreads threads) {
    adviser = adviser.map(threads::offerTo);
  }

  Reply<M> nextMove() {
    Answer<Advice<M>> answer = advise(state);
    int winnable = answer.isImpossible() && Puzzles.isPuzzle(play) ? lastWinnable() : -1;
    return new Reply<>(answer.isFound() ? "" : whyNot(answer), answer.found(), winnable, List.of());
  }

  /** Follows the adviser to the end of a puzzle; of a lost one, from where it could be won. */
  Reply<M> solution() {
    // Dice that no seed can change are part of the puzzle. Any others are a secret.
    boolean maySeeDice = !Presets.hasSeed(play.playable());
    if (maySeeDice && adviser.orElse(null) instanceof DefaultAdviser<S, M> ours) {
      adviser = Optional.of(ours.forSolutions());
    }
    Answer<Advice<M>> answer = advise(state);
    int from = answer.isImpossible() ? lastWinnable() : played.size();
    if (from < 0) {
      return Reply.saying(whyNot(answer));
    }
    S now = stateAt(from);
    answer = from == played.size() ? answer : advise(now);
    List<M> moves = new ArrayList<>();
    Set<S> seen = new HashSet<>();
    while (answer.isFound()) {
      if (!seen.add(now) || seen.size() > MOST_HINTS || Thread.currentThread().isInterrupted()) {
        return Reply.saying("the hints do not lead to the goal");
      }
      for (M move : answer.orElseThrow().plan()) {
        if (!maySeeDice && rules.rolls(now, move)) {
          return Reply.saying("it would show the rolls to come.");
        }
        moves.add(move);
        now = rules.play(now, move).orElseThrow();
        if (rules.status(now).isWinFor(1)) {
          return new Reply<>("", Optional.empty(), from, moves);
        }
      }
      answer = advise(now);
    }
    return Reply.saying(whyNot(answer));
  }

  /** Returns what the solution of a level at its start adds up to, if one is found. */
  Optional<Long> par() {
    List<M> moves = solution().moves();
    return moves.isEmpty() ? Optional.empty() : Optional.of(Puzzles.score(play, moves));
  }

  /** Says whether a level can be solved, in how much, and in how many best ways. */
  String verdict() {
    try {
      if (rules.status(state).isWinFor(1)) {
        return "It is solved before the first move.";
      }
      return Puzzles.isPuzzle(play) ? judge() : "It can be played.";
    } catch (RuleException thrown) {
      return "The rules fail on it: " + ErrorText.of(thrown);
    }
  }

  S stateAt(int moves) {
    S then = rules.start();
    for (M move : played.first(moves).values()) {
      then = rules.play(then, move).orElseThrow();
    }
    return then;
  }

  private Answer<Advice<M>> advise(S now) {
    if (rules.status(now).isOver()) {
      return new Answer.Impossible<>("the game is over");
    }
    Adviser<S, M> asked = adviser.orElseThrow();
    return RuleException.call("adviser", () -> now, () -> asked.advise(now, seed));
  }

  /**
   * Returns the latest earlier position from which a lost puzzle can be won, or -1. Whatever leads
   * to a state that can be won can be won too, so halving finds it.
   */
  private int lastWinnable() {
    int winnable = -1;
    int lost = played.size();
    while (lost - winnable > 1 && !Thread.currentThread().isInterrupted()) {
      int middle = (winnable + lost + 1) / 2;
      if (advise(stateAt(middle)).isFound()) {
        winnable = middle;
      } else {
        lost = middle;
      }
    }
    return winnable;
  }

  private String judge() {
    Optional<BigInteger> ways = countBest();
    if (ways.equals(Optional.of(BigInteger.ZERO))) {
      return "It cannot be solved.";
    }
    Optional<Long> par = par();
    if (par.isEmpty()) {
      return "No solution was found.\nThere may still be one.";
    }
    Measure<S, M> measure = play.match().game().measure();
    boolean isMoves = measure.equals(Measure.moves());
    String amount = isMoves ? counted(par.get(), "move") : par.get() + " (" + measure.unit() + ")";
    String words = "Solvable, par " + amount + ".";
    // The solver knows of no other measure, so its best solutions need not be the game's.
    if (ways.isEmpty() || !(isMoves || play.match().game() instanceof CostedGame)) {
      return words;
    }
    return ways.get().equals(BigInteger.ONE)
        ? words + "\nThe best solution is unique."
        : words + "\nIt has " + ways.get() + " best solutions.";
  }

  private Optional<BigInteger> countBest() {
    Game<S, M> game = play.match().game();
    Solver<S, M> solver = Solver.of(game).within(TO_COUNT);
    try {
      Answer<BigInteger> count =
          game instanceof CostedGame ? solver.countCheapest() : solver.countShortest();
      return count.isImpossible() ? Optional.of(BigInteger.ZERO) : count.found();
    } catch (ForesightException rolls) {
      return Optional.empty();
    }
  }

  private static String whyNot(Answer<?> answer) {
    if (answer instanceof Answer.Stopped<?> stopped) {
      return switch (stopped.limit()) {
        case TIME -> "the search ran out of time.";
        case MEMORY -> "the search ran short of memory.";
        case INTERRUPTED -> "the search was interrupted.";
        case STATES, DEPTH -> "the search gave up, as there is too much to try.";
      };
    }
    String why = answer instanceof Answer.Impossible<?> none ? none.reason() : "";
    return why.isEmpty() ? "there is none" : why;
  }
}
