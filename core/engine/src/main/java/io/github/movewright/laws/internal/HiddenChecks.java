package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The checks that {@code view} hides something, and that {@code sample} fills it in again. */
final class HiddenChecks {
  private static final int SAMPLES = 4;
  private static final int SAMPLES_ALL_THE_SAME = 2000;
  private static final int MOVES_OF_A_SAMPLE = 4;
  private static final int RECENT_POSITIONS = 16;
  private static final int POSITIONS_HIDING_NOTHING = 10_000;
  private static final int LONGEST_PLAY = 1000;

  private HiddenChecks() {}

  /** A state drawn from what a player sees. */
  record Sample<S>(int player, S view, S state) {
    /** Returns the start of a sentence about it. */
    String words() {
      return "player " + player + " sees " + text(view) + ", but its sample " + text(state);
    }

    /** Returns a whole clause about it, to follow a finding that two long states would bury. */
    String shown() {
      return "player " + player + " sees " + text(view) + ", and the sample is " + text(state);
    }
  }

  /** Returns a few samples of each player's view. A finished game has none. */
  static <S> List<Sample<S>> samplesAt(HiddenGame<S, ?> game, Position<S, ?> real) {
    return samplesAt(game, real, SAMPLES);
  }

  private static <S> List<Sample<S>> samplesAt(
      HiddenGame<S, ?> game, Position<S, ?> real, int each) {
    List<Sample<S>> samples = new ArrayList<>();
    for (int player : playersAt(real)) {
      S view = view(game, real, real.state, player);
      for (int count = 0; count < each && !real.status().isOver(); count++) {
        samples.add(new Sample<>(player, view, sample(game, real, view, player, count)));
      }
    }
    return samples;
  }

  static <S, M> void samplesFitTheView(HiddenGame<S, M> game, Visit<S, M> visit) {
    Position<S, M> real = visit.position();
    List<Sample<S>> samples = samplesAt(game, real);
    real.requireUnchangedBy(() -> "a call of view or sample");
    for (int index = 0; index < samples.size(); index++) {
      Sample<S> sample = samples.get(index);
      if (index % SAMPLES == 0
          && !Likeness.same(sample.state, sample(game, real, sample.view, sample.player, 0))) {
        throw Law.SAMPLING.broken(
            sample.words() + " is not the same when drawn with the same dice");
      }
      S again = view(game, real, sample.state, sample.player);
      if (!Likeness.same(sample.view, again)) {
        throw Law.SAMPLING.broken(sample.words() + " has the view " + text(again));
      }
      if (real.status().turn().orElseThrow() == sample.player) {
        requireSameMoves(real, sample);
      }
    }
    real.requireUnchangedBy(() -> "a call of view or sample");
  }

  static <S, M> void samplesAreWhole(HiddenGame<S, M> game, Visit<S, M> visit) {
    for (Sample<S> sample : samplesAt(game, visit.position(), 1)) {
      requireVariety(game, visit.position(), sample);
      requirePlayable(visit.position(), sample);
    }
  }

  /**
   * Throws unless, somewhere in a long random play, a sample differs from the real state. No single
   * state has to hide anything.
   */
  static <S, M> void hidesSomething(HiddenGame<S, M> game) {
    Dice dice = Chance.seeded(0).dice();
    Position<S, M> start = Position.startOf(game);
    Position<S, M> position = start;
    for (int count = 0; count < POSITIONS_HIDING_NOTHING; count++) {
      try {
        for (Sample<S> sample : samplesAt(game, position)) {
          if (!sameButForChance(sample.state, position.state)) {
            return;
          }
        }
        Optional<MoveOrWait<M>> action = ChoiceSequence.actionOf((int) dice.bits(), position);
        position =
            position.depth < LONGEST_PLAY ? action.map(position::after).orElse(start) : start;
      } catch (RuntimeException fault) {
        // It is for a checked play to find this fault, and the way to it.
        return;
      }
    }
    throw Law.HIDING.broken(
        "in "
            + POSITIONS_HIDING_NOTHING
            + " states of random play, every view gives the whole state away");
  }

  // The real state has this view too, so a sample that is always some other one is not drawn.
  private static <S> void requireVariety(
      HiddenGame<S, ?> game, Position<S, ?> real, Sample<S> first) {
    if (sameButForChance(first.state, real.state)) {
      return;
    }
    for (int count = 1; count < SAMPLES_ALL_THE_SAME; count++) {
      if (!sameButForChance(first.state, sample(game, real, first.view, first.player, count))) {
        return;
      }
    }
    throw Law.WHOLE_SAMPLES.broken(
        "a sample is the same whatever the dice say, and never the real state: " + first.shown());
  }

  private static <S, M> void requirePlayable(Position<S, M> real, Sample<S> drawn) {
    Position<S, M> sample = real.withState(drawn.state);
    boolean stuck;
    try {
      stuck = !sample.status().isOver() && sample.moves().isEmpty();
      MoveSampler.spread(sample.moves(), MOVES_OF_A_SAMPLE, real.depth)
          .forEach(move -> sample.askAccepted(MoveOrWait.of(move)));
    } catch (Violation fault) {
      throw new Violation(
          Law.WHOLE_SAMPLES,
          "a sample cannot be played on: " + fault.finding + "; " + drawn.shown(),
          fault.getCause());
    }
    if (stuck && !real.moves().isEmpty() && !real.hasTicks()) {
      throw Law.WHOLE_SAMPLES.broken("a sample has no move, and is not over: " + drawn.shown());
    }
  }

  private static <S, M> void requireSameMoves(Position<S, M> real, Sample<S> drawn) {
    Position<S, M> sample = real.withState(drawn.state);
    if (!real.status().equals(sample.status())) {
      throw Law.SAMPLING.broken(drawn.words() + " has the status: " + sample.status());
    }
    if (!Set.copyOf(real.moves()).equals(Set.copyOf(sample.moves()))) {
      throw Law.SAMPLING.broken(
          "%s has the moves %s in place of %s"
              .formatted(drawn.words(), text(sample.moves()), text(real.moves())));
    }
  }

  // No player sees the generator in any case, so it neither counts as hidden nor needs filling in.
  private static boolean sameButForChance(Object one, Object other) {
    return one.equals(other)
        || (text(one).equals(text(other)) && partsButChance(one).equals(partsButChance(other)));
  }

  private static List<?> partsButChance(Object state) {
    return DeepValues.leaves(state).stream().filter(part -> !(part instanceof Chance)).toList();
  }

  /** Returns the players that the game states, or else those who have had a turn of late. */
  private static Set<Integer> playersAt(Position<?, ?> position) {
    Set<Integer> players = new TreeSet<>();
    if (position.game instanceof ScoredGame<?, ?> scored) {
      IntStream.rangeClosed(1, ScoreChecks.playersOf(scored)).forEach(players::add);
    }
    Position<?, ?> earlier = position;
    for (int back = 0; back < RECENT_POSITIONS && earlier != null; back++) {
      earlier.status().turn().ifPresent(players::add);
      earlier = earlier.arrival == null ? null : earlier.arrival.from();
    }
    return players;
  }

  // As in a search, a view never sees the generator, so it need not blank that out itself.
  private static <S> S view(HiddenGame<S, ?> game, Position<S, ?> at, S state, int player) {
    S whole = ChanceChecks.withoutChance(at, state);
    return Position.ask(() -> "view(state, " + player + ")", () -> game.view(whole, player));
  }

  private static <S> S sample(
      HiddenGame<S, ?> game, Position<S, ?> at, S view, int player, int count) {
    Chance chance = Chance.seeded((long) at.depth * SAMPLES + count);
    return Position.ask(
        () -> "sample(" + text(view) + ", " + player + ", dice)",
        () -> game.sample(view, player, chance.dice()));
  }
}
