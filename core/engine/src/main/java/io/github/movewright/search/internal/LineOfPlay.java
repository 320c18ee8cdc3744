package io.github.movewright.search.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.Choice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * An opponent's latest moves, by which it notices that play has gone round in a circle. In a game
 * too large to solve, an opponent with no memory would go round again for ever.
 *
 * <p>A state may also come up again because a new game began, or a move was taken back. So a circle
 * counts only if the rules lead from each state that was asked about to the next. Bad luck is no
 * reason to change a move, so no roll may lie on the way, unless the game is hidden: there a rival
 * would learn a secret move that was always the same.
 */
public final class LineOfPlay<S, M> {
  private static final int MOST_TURNS = 256;

  /** How many moves may be tried to get from one of the opponent's turns to the next. */
  private static final int MOST_MOVES_BETWEEN = 2_048;

  /** How often the secrets in a view are guessed, in search of some that lead to the next one. */
  private static final int GUESSES = 32;

  // A list is replaced and never changed, so threads need no lock. Turns of different games may
  // get mixed, but the rules do not lead from one to the other.
  private volatile List<Turn<S, M>> turns = List.of();

  /** All that the mover knows. Its hash comes first, which makes most comparisons quick. */
  private record Sight<S>(int hash, int player, S view) {}

  private record Turn<S, M>(Sight<S> sight, M move, int sinceCircle) {}

  /**
   * Returns how play has come to a state that has a move.
   *
   * @param mayGoOn says whether there is still time to ask the rules
   */
  public Visit visit(TurnBasedRules<S, M> searched, S state, BooleanSupplier mayGoOn) {
    TurnBasedRules<S, M> rules = searched.copier().get();
    Sight<S> now = sightOf(rules, state);
    List<Turn<S, M>> past = turns;
    int last = past.size() - 1;
    int sinceCircle = last < 0 ? 0 : past.get(last).sinceCircle;
    // As in chess it takes a third time, so that to ask twice gives the same answer. A secret move
    // cannot wait for that, as the rivals would know it the second time.
    int from = sinceCircle > 0 ? last : turnOf(now, rules.isHidden() ? 1 : 2, past);
    if (from < 0) {
      return new Visit(past, now, 0, false);
    }
    for (int turn = last; turn >= from; turn--) {
      if (!leadsTo(rules, past.get(turn), turn == last ? now : past.get(turn + 1).sight, mayGoOn)) {
        return new Visit(List.of(), now, 0, false);
      }
    }
    List<Turn<S, M>> line = past.subList(sinceCircle == 0 ? from : 0, past.size());
    // A secret move is drawn anew. To avoid the one that was drawn before would give it away.
    return new Visit(line, now, sinceCircle + 1, !rules.isHidden());
  }

  /** One choice, and the play that has led to it. */
  public final class Visit {
    private final List<Turn<S, M>> past;
    private final Sight<S> sight;
    private final int sinceCircle;
    private final List<M> madeHere = new ArrayList<>();

    private Visit(List<Turn<S, M>> past, Sight<S> sight, int sinceCircle, boolean avoidsOldMoves) {
      this.past = past;
      this.sight = sight;
      this.sinceCircle = sinceCircle;
      for (Turn<S, M> turn : avoidsOldMoves ? past : List.<Turn<S, M>>of()) {
        if (turn.sight.equals(sight)) {
          madeHere.add(turn.move);
        }
      }
    }

    /** Returns 0 until play has circled, and then counts the choices, so that each can differ. */
    public int sinceCircle() {
      return sinceCircle;
    }

    /** Returns whether another move than the best may be wanted, so that all need a value. */
    public boolean weighsEveryMove() {
      return !madeHere.isEmpty();
    }

    /**
     * Returns the choice to make, given the one that the search has found, and remembers it.
     *
     * @param even the value of a draw
     */
    public Choice<M> leaveBy(Choice<M> found, double even) {
      // An infinite value is a forced end, even where a shortlist keeps it from being a proof.
      boolean isGuess =
          found.limit().isPresent() && !found.isProved() && !Double.isInfinite(found.value());
      Choice<M> choice = isGuess && weighsEveryMove() ? withLeastTriedMove(found, even) : found;
      List<Turn<S, M>> line =
          new ArrayList<>(past.subList(past.size() < MOST_TURNS ? 0 : 1, past.size()));
      line.add(new Turn<>(sight, choice.move(), sinceCircle));
      turns = line;
      return choice;
    }

    // A circle is a draw, so a player who is ahead leaves it by any move that keeps them ahead.
    // Any other leaves it only by a move that is just as good.
    private Choice<M> withLeastTriedMove(Choice<M> found, double even) {
      Candidate<M> fresh =
          found.candidates().stream()
              .filter(each -> !each.isUpperBound())
              .filter(each -> each.value() > even || each.value() >= found.value())
              .min(Comparator.comparingInt(each -> Collections.frequency(madeHere, each.move())))
              .orElse(found.candidates().get(0));
      List<Candidate<M>> all = new ArrayList<>(found.candidates());
      all.remove(fresh);
      all.sort(Comparator.comparingDouble(each -> -each.value()));
      all.add(0, fresh);
      return new Choice<>(all, found.outcome(), found.limit(), found.progress());
    }
  }

  /** Returns the index of the turn that had a sight so many times ago, or -1. */
  private int turnOf(Sight<S> sight, int timesAgo, List<Turn<S, M>> past) {
    int left = timesAgo;
    for (int turn = past.size() - 1; turn >= 0; turn--) {
      if (past.get(turn).sight.equals(sight) && --left == 0) {
        return turn;
      }
    }
    return -1;
  }

  /**
   * Returns whether a turn's move, and then moves of the other players, can lead to a sight. If
   * time runs out in a hidden game the answer is yes, since drawing a move anew does no harm.
   */
  private boolean leadsTo(
      TurnBasedRules<S, M> rules, Turn<S, M> turn, Sight<S> target, BooleanSupplier mayGoOn) {
    record Try<S, M>(S state, M move) {}
    Dice dice = Chance.seeded(0).dice();
    StandInDice rolls = new StandInDice(dice.bits());
    Deque<Try<S, M>> open = new ArrayDeque<>();
    ValueMap<S, Boolean> guessed = new ValueMap<>();
    int guesses = rules.isHidden() ? GUESSES : 1;
    boolean hasRolled = false;
    for (int tries = 0; guesses > 0 || !open.isEmpty(); tries++) {
      if (!mayGoOn.getAsBoolean()) {
        return rules.isHidden();
      }
      if (open.isEmpty()) {
        guesses--;
        S guess = rules.sample(turn.sight.view, turn.sight.player, dice);
        if (guessed.put(guess, true) == null || hasRolled) {
          open.add(new Try<>(guess, turn.move));
        }
        continue;
      }
      Try<S, M> next = open.remove();
      long taken = rules.diceTaken();
      Reached<S> reached = rules.tryPlay(next.state, next.move, rolls);
      boolean isRoll = rules.diceTaken() != taken;
      hasRolled |= isRoll;
      if (reached == null || reached.status().isOver() || (isRoll && !rules.isHidden())) {
        continue;
      }
      int mover = reached.status().turn().orElseThrow();
      if (mover == target.player && sightOf(rules, reached.state()).equals(target)) {
        return true;
      }
      if (mover != turn.sight.player && tries + open.size() < MOST_MOVES_BETWEEN) {
        rules.moves(reached.state()).stream()
            .limit(MOST_MOVES_BETWEEN)
            .forEach(move -> open.add(new Try<>(reached.state(), move)));
      }
    }
    return false;
  }

  private Sight<S> sightOf(TurnBasedRules<S, M> rules, S state) {
    int player = rules.status(state).turn().orElseThrow();
    S view = rules.view(state, player);
    return new Sight<>(view.hashCode(), player, view);
  }
}
