package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.Payoff;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the states that their mover cannot tell apart, and how each move has fared in them. The mover
 * looks for the one best move, or for a mix once it is known that a move is made in secret here, or
 * answered blindly.
 */
final class InformationSet<M> {
  final int mover;

  private final List<M> moves;
  private final List<Option<M>> tried = new ArrayList<>(2);
  private long tries;
  private boolean wasMet;
  private @Nullable Trail<?> lastWayHere;
  private @Nullable SampledMix mix;

  /** One of the moves of a set. */
  static final class Option<M> extends MoveRecord {
    final M move;

    private final InformationSet<M> owner;
    private final int index;
    private @Nullable InformationSet<M> follower;
    private boolean followerVaries;

    private Option(InformationSet<M> owner, int index) {
      this.move = owner.moves.get(index);
      this.owner = owner;
      this.index = index;
    }

    /** Notes where the move led this time, which is null for the end of the game. */
    void ledTo(@Nullable InformationSet<M> next) {
      followerVaries |= next == null || (follower != null && !follower.equals(next));
      follower = next;
    }

    // The line ends where it forks on something that the chooser cannot know, or is a lone sample.
    private Candidate<M> rated(Stakes stakes) {
      List<M> line = new ArrayList<>(List.of(move));
      Option<M> last = this;
      while (!last.followerVaries
          && last.follower != null
          && last.follower.mix == null
          && last.follower.tries > 1) {
        last = last.follower.mostVisited(stakes);
        line.add(last.move);
      }
      return new Candidate<>(line, value(), false, effort());
    }
  }

  /**
   * The moves of a sample so far, the latest first.
   *
   * @param odds how likely the move was to be picked, where its set is mixed
   * @param intent how much likelier it would have been with no exploring
   * @param learns whether the move's set learns from this sample
   */
  record Trail<M>(
      Option<M> option, double odds, double intent, boolean learns, @Nullable Trail<?> before) {
    /** Counts a sample's result for all of its moves. */
    void learn(Payoff result, Stakes stakes) {
      for (Trail<?> step = this; step != null; step = step.before) {
        step.count(result, stakes);
      }
    }

    private void count(Payoff result, Stakes stakes) {
      if (learns) {
        option.owner.count(this, result, stakes);
      }
    }

    /** A mix answers the odds with which the rivals mean to play, not those that they explore. */
    private double weight() {
      double weight = 1;
      for (Trail<?> step = before; step != null; step = step.before) {
        weight *= step.option.owner.mover == option.owner.mover ? 1 : step.intent;
      }
      return weight;
    }
  }

  InformationSet(int mover, List<M> moves) {
    this.mover = mover;
    this.moves = moves;
  }

  boolean hasMoves() {
    return !moves.isEmpty();
  }

  /** Notes that a sample has come here, and returns whether one had before. */
  boolean meet() {
    boolean before = wasMet;
    wasMet = true;
    return before;
  }

  /**
   * Notes the way by which a sample came here. If another way differs only in a rival's moves, this
   * player cannot see those, and either of them could be outguessed.
   */
  void noteWayHere(Trail<?> way) {
    InformationSet<?> secret = null;
    Trail<?> ours = way;
    Trail<?> theirs = lastWayHere;
    lastWayHere = way;
    for (; ours != null && theirs != null; ours = ours.before, theirs = theirs.before) {
      InformationSet<?> owner = ours.option.owner;
      if (!ours.option.equals(theirs.option)) {
        if (owner.mover == mover) {
          return;
        }
        secret = owner.equals(theirs.option.owner) ? owner : null;
      }
    }
    if (secret != null) {
      secret.startMixing();
      startMixing();
    }
  }

  /** Picks the next move of a sample: an untried one, else by the mix, or else by UCB1. */
  Trail<M> pick(@Nullable Trail<?> before, boolean learns, Stakes stakes, Dice dice) {
    Option<M> option;
    double odds = 1;
    double intent = 1;
    if (tried.size() < moves.size()) {
      option = new Option<>(this, learns ? tried.size() : dice.below(moves.size()));
      if (learns) {
        tried.add(option);
      }
      option = option.index < tried.size() ? tried.get(option.index) : option;
    } else if (mix != null) {
      option = tried.get(mix.explore(dice));
      odds = mix.oddsOfExploring(option.index);
      intent = mix.oddsOf(option.index) / odds;
    } else {
      option = mostPromising(stakes);
    }
    if (learns) {
      tries++;
      option.setOut();
    }
    return new Trail<>(option, odds, intent, learns, before);
  }

  /** Returns the move to make, and then the others that were sampled. */
  List<Candidate<M>> candidates(Stakes stakes, Dice dice) {
    Option<M> chosen =
        mix != null && mix.hasLearnt() ? tried.get(mix.draw(dice)) : mostVisited(stakes);
    return Stream.concat(
            Stream.of(chosen),
            tried.stream().filter(each -> !each.equals(chosen) && each.visits() > 0))
        .map(option -> option.rated(stakes))
        .toList();
  }

  void startMixing() {
    if (mix == null && moves.size() > 1) {
      mix = new SampledMix(moves.size());
    }
  }

  private void count(Trail<M> step, Payoff result, Stakes stakes) {
    Option<M> option = step.option;
    double haste = stakes.hasteOf(result, mover);
    option.count(result.of(mover), haste);
    if (mix != null && step.odds < 1) {
      double weight = stakes.hasteWeight(mover);
      mix.learn(
          option.index,
          step.odds,
          result.of(mover) + weight * haste,
          step.weight(),
          index -> tried.get(index).valueWithHaste(weight));
    }
  }

  private Option<M> mostPromising(Stakes stakes) {
    double hasteWeight = stakes.hasteWeight(mover);
    double bonus = stakes.explorationBonus(mover, tries);
    Option<M> best = tried.get(0);
    double highest = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < tried.size(); index++) {
      double bound = tried.get(index).upperBound(hasteWeight, bonus);
      if (bound > highest) {
        highest = bound;
        best = tried.get(index);
      }
    }
    return best;
  }

  private Option<M> mostVisited(Stakes stakes) {
    double hasteWeight = stakes.hasteWeight(mover);
    return tried.stream()
        .reduce((best, each) -> each.outranks(best, hasteWeight) ? each : best)
        .orElseGet(() -> new Option<>(this, 0));
  }
}
